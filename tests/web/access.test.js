// What the page tells a screen reader, and what it takes from the browser's settings.

import assert from "node:assert/strict";
import { test } from "node:test";

import { eventually, host, open, profile } from "./support.js";

test("the live region follows the scene", async (t) => {
  const app = await open(await profile(t), (await host(t)).address);
  const heard = () => app.page.locator("[aria-live]").textContent();
  await app.turnTo("vector-angle");
  await app.editDot(12.75);
  await eventually(async () => (await heard()).includes("12.75"));
  await app.go("");
  assert.equal(await heard(), "");
});

test("a lesson does not start by itself for someone who asks for less motion", async (t) => {
  const address = `${(await host(t)).address}#cannon`;
  const moving = await open(await profile(t), address);
  await eventually(async () => (await moving.readouts()).tick > 0);
  await moving.page.close();
  const still = await open(await profile(t, { reducedMotion: "reduce" }), address);
  await still.settle();
  assert.equal((await still.readouts()).tick, 0);
});

test("the app and the page are in the browser's language, unless the address names one", async (t) => {
  const [{ address }, context] = [await host(t), await profile(t, { locale: "ar-EG" })];
  for (const [query, expected, title] of [
    ["", ["ar", "rtl"], /^\p{Script=Arabic}/u],
    ["?lang=id", ["id", "ltr"], /vektor/i],
  ]) {
    const { page } = await open(context, `${address}${query}#vector-angle`);
    assert.deepEqual(await page.locator("html").evaluate(({ lang, dir }) => [lang, dir]), expected);
    assert.match(await page.title(), title);
  }
});
