// Inside a course page on another origin.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { test } from "node:test";

import { App, desktopReadouts, eventually, host, profile, temporary } from "./support.js";

async function embed(t, sandbox, options) {
  const [site, course] = [await host(t), await host(t)];
  const frame = `<iframe src="${site.address}#vector-angle" sandbox="${sandbox}" width="1060" height="660"></iframe>`;
  course.files.set("index.html", `<!doctype html><link rel="icon" href="data:,">${frame}`);
  const page = await (await profile(t, { permissions: ["clipboard-read"], ...options })).newPage();
  const visit = async () => {
    await page.goto(course.address);
    return new App(page, page.frames()[1]).started();
  };
  return visit;
}

async function edit(app) {
  await app.click("Vector angle", "Heading");
  await app.turnTo("vector-angle");
  await app.editDot(6.5);
}

test("a frame that allows storage and downloads keeps work and saves files", async (t) => {
  const visit = await embed(t, "allow-scripts allow-same-origin allow-downloads");
  await edit(await visit());
  const app = await visit();
  assert.equal((await app.readouts()).dot, 6.5);
  await app.click("Share");
  assert.equal(desktopReadouts(await app.download("Save the scene")).dot, 6.5);
});

test("a frame that allows only scripts says so, and a file or a link can still be copied out", async (t) => {
  const app = await (await embed(t, "allow-scripts", { expected: /Download is disallowed/ }))();
  const clipboard = () => app.page.evaluate(() => navigator.clipboard.readText());
  await app.warns(/not allowed to keep your work/);
  await app.click("Dismiss");
  await edit(app);

  await app.click("Share");
  await app.click("Copy the link");
  assert.equal(desktopReadouts(await eventually(clipboard)).dot, 6.5);

  await app.click("Save the scene");
  await app.frame.getByText("blocks downloads").waitFor();
  await app.frame.getByRole("button", { name: "Copy" }).click();
  await app.frame.getByRole("button", { name: "Copied" }).waitFor();
  writeFileSync(temporary("pasted.sudut"), await clipboard());
  assert.equal(desktopReadouts(temporary("pasted.sudut")).dot, 6.5);
});
