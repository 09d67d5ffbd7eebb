// What the app does while nobody uses it.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

import { eventually, host, LAUNCH, LESSONS, temporary } from "../../tests/web/support.js";
import { freePlay, METER, table, VIEWPORT } from "./measure.js";

const SETTLING_MS = 4000;
const WATCHED_MS = 6000;

/** Playwright never lets a tab be hidden, so this Chromium is sent the DevTools protocol's commands directly. */
function plainBrowser(t) {
  const quiet = ["--no-first-run", "--disable-background-networking", "--disable-component-update"];
  const offline = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1";
  const own = ["--headless", "--no-sandbox", "--remote-debugging-pipe", `--user-data-dir=${temporary("plain")}`];
  const stdio = ["ignore", "ignore", "ignore", "pipe", "pipe"];
  const child = spawn(LAUNCH.executablePath, [...LAUNCH.args, ...quiet, offline, ...own, "about:blank"], { stdio });
  const replies = new EventEmitter();
  let [unread, lastId] = ["", 0];
  child.stdio[4].setEncoding("utf8").on("data", (text) => {
    const messages = (unread + text).split("\0");
    unread = messages.pop();
    for (const message of messages.map((json) => JSON.parse(json))) replies.emit(String(message.id), message);
  });
  async function send(method, params, sessionId) {
    child.stdio[3].write(`${JSON.stringify({ id: ++lastId, method, params, sessionId })}\0`);
    const [{ result, error }] = await once(replies, String(lastId));
    assert.ifError(error);
    return result;
  }
  t.after(() => {
    send("Browser.close");
    return once(child, "exit");
  });
  return send;
}

async function openTab(send, url) {
  const { targetId } = await send("Target.createTarget", { url: "about:blank" });
  const { sessionId } = await send("Target.attachToTarget", { targetId, flatten: true });
  const tell = (method, params) => send(method, params, sessionId);
  await tell("Page.enable");
  await tell("Performance.enable");
  await tell("Page.addScriptToEvaluateOnNewDocument", { source: readFileSync(METER, "utf8") });
  await tell("Emulation.setDeviceMetricsOverride", { ...VIEWPORT, deviceScaleFactor: 1, mobile: false });
  await tell("Page.navigate", { url });
  return {
    evaluate: async (expression) => (await tell("Runtime.evaluate", { expression })).result.value,
    ownSeconds: async () => (await tell("Performance.getMetrics")).metrics.find((it) => it.name === "ProcessTime").value,
    close: () => send("Target.closeTarget", { targetId }),
  };
}

export async function rest(t) {
  const [{ address, files }, send, rows] = [await host(t), plainBrowser(t), []];
  const processes = async () => (await send("SystemInfo.getProcessInfo")).processInfo;
  async function watch(name, tab, isHidden = false) {
    const drawCalls = () => tab.evaluate("meter.drawCalls");
    await sleep(SETTLING_MS);
    assert.equal(await tab.evaluate("document.hidden"), isHidden, name);
    const [drawn, before] = [await drawCalls(), new Map((await processes()).map(({ id, cpuTime }) => [id, cpuTime]))];
    const ownBefore = await tab.ownSeconds();
    await sleep(WATCHED_MS);
    const own = (await tab.ownSeconds()) - ownBefore;
    const seconds = (await processes()).reduce((sum, { id, cpuTime }) => sum + cpuTime - (before.get(id) ?? 0), 0);
    rows.push([name, String((await drawCalls()) - drawn), ...[own, seconds].map((it) => (it * 1e5) / WATCHED_MS)]);
  }

  const app = await openTab(send, address);
  await eventually(() => app.evaluate("self.meter?.firstFrame"));
  const go = (id) => app.evaluate(`location.hash = "${freePlay(LESSONS.find((lesson) => lesson.id === id))}"`);
  await go("bullet-ring");
  await watch("`bullet-ring`, playing", app);
  files.set("empty.html", "<!doctype html>");
  const front = await openTab(send, `${address}empty.html`);
  await watch("`bullet-ring`, playing in a hidden tab", app, true);
  await front.close();
  await go("vector-angle");
  await watch("`vector-angle`, untouched", app);
  await app.evaluate(`location.hash = ""`);
  await sleep(SETTLING_MS);
  await watch("The gallery, untouched", app);
  await app.close();

  const empty = await openTab(send, `${address}empty.html`);
  await watch("An empty page", empty);
  await empty.evaluate("(function again() { requestAnimationFrame(again); })()");
  await watch("An empty page that asks for every frame", empty);
  table("At rest, for six seconds", ["Page", "Draw calls", "The tab, % of a core", "All of Chromium"], rows);
}
