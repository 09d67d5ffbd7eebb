// Getting the app: its size, the wait, what goes wrong, offline and new versions.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { App, eventually, host, open, profile, SITE } from "./support.js";

const programOf = (files) => [...files.keys()].find((name) => name.endsWith(".bin"));
const keptFiles = (app) =>
  app.page.evaluate(async () => {
    const kept = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return kept.flat().map(({ url }) => url.split("/").pop());
  });

test("the first load is at most 4 MB and asks no other host, and the app then works offline", async (t) => {
  const [site, context, asked] = [await host(t), await profile(t), []];
  context.on("request", (request) => asked.push(request.url()));
  const app = await open(context, site.address);
  await app.page.waitForFunction(() => navigator.serviceWorker.controller);
  const bytes = site.sent.reduce((sum, length) => sum + length);
  t.diagnostic(`the host sent ${bytes} bytes`);
  assert.ok(bytes <= 4_000_000, `${bytes} bytes`);
  assert.deepEqual(
    asked.filter((url) => !url.startsWith(site.address) && !url.startsWith("data:")),
    [],
  );

  site.stop();
  await (await context.newCDPSession(app.page)).send("Network.clearBrowserCache");
  await app.page.close();
  const offline = await open(context, `${site.address}?from=course#lighting`);
  await offline.shows("lighting");
});

test("a new version is used on the next visit, and takes the old one's place offline", async (t) => {
  const site = await host(t);
  const app = await open(await profile(t), site.address);
  await app.page.waitForFunction(() => navigator.serviceWorker.controller);

  const [old, renamed] = [programOf(site.files), "sudut-000000000000.bin"];
  const [page, worker] = ["index.html", "worker.js"].map((name) => String(site.files.get(name)).replace(old, renamed));
  site.files.set(renamed, site.files.get(old)).delete(old);
  site.files.set("index.html", page.replace("<title>Sudut", "<title>Newer"));
  site.files.set("worker.js", worker.replace(/"[0-9a-f]{12}"/, '"newer"'));
  await app.reload();
  assert.equal(await app.page.title(), "Newer");
  await eventually(async () => String((await keptFiles(app)).sort()) === `index.html,${renamed}`);
  site.stop();
  await app.reload();
  assert.equal(await app.page.title(), "Newer");
});

test("loading shows how far it has got, and a broken connection can be tried again", async (t) => {
  const site = await host(t);
  const name = programOf(site.files);
  const program = site.files.get(name);
  let stalled;
  site.files.set(name, (response) => (stalled = response).write(program.subarray(0, program.length / 2)));
  const page = await (await profile(t, { expected: /ERR_INCOMPLETE_CHUNKED_ENCODING/ })).newPage();
  await page.goto(site.address);
  await page.waitForFunction(() => Math.abs(document.querySelector("progress").value - 0.5) < 0.001);
  stalled.destroy();
  await page.getByText("could not be loaded").waitFor();
  site.files.set(name, program);
  await page.getByRole("button", { name: "Try again" }).click();
  await new App(page).started();
});

test("a browser without WebGL2 is told so in its own language, before the download", async (t) => {
  const site = await host(t);
  for (const [locale, words, direction] of [
    ["en-GB", /lacks/, "ltr"],
    ["id-ID", /peramban/, "ltr"],
    ["ar-EG", /المتصفح/, "rtl"],
  ]) {
    const page = await (await profile(t, { locale })).newPage();
    await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
    await page.goto(site.address);
    assert.match(await page.getByText("WebGL2").textContent(), words);
    assert.equal(await page.locator("html").getAttribute("dir"), direction);
  }
  assert.equal(site.sent.length, 3);
});

test("the single file opens where a security policy lets it fetch nothing", async (t) => {
  const site = await host(t);
  const [page, policy] = [site.files.get("sudut.html"), { "content-security-policy": "connect-src 'none'" }];
  site.files.set("sudut.html", (response) => response.writeHead(200, policy).end(page));
  await (await open(await profile(t), `${site.address}sudut.html#snake`)).shows("snake");
});

test("a page at rest takes no animation frames, and wakes for the pointer", async (t) => {
  const context = await profile(t);
  await context.addInitScript(() => {
    const request = requestAnimationFrame;
    self.requestAnimationFrame = (callback) => ((self.requests = (self.requests ?? 0) + 1), request(callback));
  });
  const app = await open(context, (await host(t)).address);
  const requests = () => app.page.evaluate(() => self.requests);
  const atRest = await eventually(async () => {
    const before = await requests();
    await app.page.waitForTimeout(1500);
    return before === (await requests()) && before;
  });
  await app.page.mouse.move(300, 300);
  await eventually(async () => (await requests()) > atRest + 10);
});

test("the folder opens from a disk too, by way of the single file", async (t) => {
  const app = await open(await profile(t), `${pathToFileURL(join(SITE, "index.html"))}#snake`);
  await app.shows("snake");
  assert.match(app.page.url(), /sudut\.html#snake$/);
});
