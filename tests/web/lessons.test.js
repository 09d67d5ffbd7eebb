// It is the same app as on the desktop.

import assert from "node:assert/strict";
import { test } from "node:test";

import { desktop, desktopReadouts, eventually, host, LESSONS, open, profile } from "./support.js";

/** Each lesson's first step is drawn, and then a link to its free play. */
test("every lesson opens with no error, and a desktop link gives the desktop's readouts bit for bit", async (t) => {
  const { address } = await host(t);
  const app = await open(await profile(t), address);
  assert.ok(LESSONS.length >= 32);
  for (const { id, title } of LESSONS) {
    await app.go(id);
    assert.equal(await app.page.title(), `${title} · Sudut`);
    await app.go("");

    const link = desktop("share", id, "--ticks", "200", "--key", "Left@5..40", "--key", "Up@30..90", "--base", address);
    await app.go(new URL(link).hash, id);
    assert.deepEqual(await app.readouts(), desktopReadouts(link), id);
  }
});

test("a handle is dragged and a rule is edited, and the edit is there after a reload", async (t) => {
  const app = await open(await profile(t), (await host(t)).address);
  await app.turnTo("vector-angle");
  await app.drag(await app.middleOf("Drag Vector b"), await app.middleOf("Drag Vector a"));
  const { a, b, dot } = await app.readouts();
  assert.deepEqual([b, dot], [a, a[0] ** 2 + a[1] ** 2]);

  await app.editDot(7.25);
  await app.reload();
  assert.match(await app.rule(), /a_dot_b = 7\.25;/);
  assert.equal((await app.readouts()).dot, 7.25);
});

test("Back and Forward move between lessons, and a bad address is explained", async (t) => {
  const { address } = await host(t);
  const app = await open(await profile(t), address);
  const [first] = LESSONS;
  await app.click(first.title);
  assert.equal(app.page.url(), `${address}#${first.id}`);
  await app.go("cannon");
  for (const [move, lesson] of [["goBack", first.id], ["goBack"], ["goForward", first.id], ["goForward", "cannon"]]) {
    await app.page[move]();
    await app.shows(lesson);
  }
  await app.go("canon", "cannon");
  await app.warns(/canon.*cannon/);
  await app.go(new URL(desktop("share", "snake", "--base", address)).hash.slice(0, -3), "cannon");
  await app.warns(/link/);
});

test("a link copied in the browser opens on the desktop", async (t) => {
  const { address } = await host(t);
  const context = await profile(t, { permissions: ["clipboard-read"] });
  const app = await open(context, desktop("share", "bounce", "--ticks", "77", "--base", address));
  await app.shows("bounce");
  await app.click("Share");
  await app.click("Copy the link");
  const link = await eventually(() => app.page.evaluate(() => navigator.clipboard.readText()));
  assert.ok(link.startsWith(`${address}#1.`), link);
  assert.deepEqual(desktopReadouts(link), await app.readouts());
});

test("F5 presents in full screen and does not reload, and leaving full screen ends it", async (t) => {
  const app = await open(await profile(t), `${(await host(t)).address}#vector-angle`);
  await app.page.evaluate(() => (self.isSamePage = true));
  await app.page.keyboard.press("F5");
  await app.find(/Stop presenting/);
  await app.page.waitForFunction(() => document.fullscreenElement);
  await app.page.evaluate(() => document.exitFullscreen());
  await app.find("Present");
  assert.ok(await app.page.evaluate(() => self.isSamePage));
});

test("a game's sounds reach the audio device", async (t) => {
  const context = await profile(t);
  await context.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function () {
      self.heard = { loudest: this.buffer.getChannelData(0).reduce((a, b) => Math.max(a, b)), context: this.context };
      start.call(this);
    };
  });
  const app = await open(context, `${(await host(t)).address}#fighter`);
  await app.turnTo("fighter", "easy-to-miss");
  await app.page.waitForFunction(() => self.heard?.loudest > 0.01 && self.heard.context.currentTime > 0);
});
