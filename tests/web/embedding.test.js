// Inside a course page on another origin.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";

import { App, desktop, desktopReadouts, eventually, host, open, profile, temporary } from "./support.js";

/** Gives a function that opens the course page, and gives the app in its frame. */
async function embed(t, address, sandbox) {
  const course = await host(t);
  const frame = `<iframe src="${address}" sandbox="${sandbox}" width="1060" height="660"></iframe>`;
  course.files.set("index.html", `<!doctype html><link rel="icon" href="data:,">${frame}`);
  const expected = sandbox.includes("allow-downloads") ? undefined : /Download is disallowed/;
  const page = await (await profile(t, { permissions: ["clipboard-read"], expected })).newPage();
  return async () => {
    await page.goto(course.address);
    return new App(page, page.frames()[1]).started();
  };
}

const clipboard = (app) => app.page.evaluate(() => navigator.clipboard.readText());

/** Does what the page says when a download is blocked, and gives the path of the file. */
async function copyOut(app) {
  await app.frame.getByText("blocks downloads").waitFor();
  await app.frame.getByRole("button", { name: "Copy" }).click();
  await app.frame.getByRole("button", { name: "Copied" }).waitFor();
  const path = temporary(`pasted-${await app.frame.getByRole("heading", { level: 2 }).textContent()}`);
  writeFileSync(path, await clipboard(app));
  return path;
}

async function edit(app) {
  await app.click("Vector angle", "Heading");
  await app.turnTo("vector-angle");
  await app.editDot(6.5);
}

test("a frame that allows storage and downloads keeps work and saves files", async (t) => {
  const { address } = await host(t);
  const visit = await embed(t, `${address}#vector-angle`, "allow-scripts allow-same-origin allow-downloads");
  await edit(await visit());
  const app = await visit();
  assert.equal((await app.readouts()).dot, 6.5);
  await app.click("Share");
  assert.equal(desktopReadouts(await app.download("Save the scene")).dot, 6.5);
});

test("a frame that allows only scripts says so, and a file or a link can still be copied out", async (t) => {
  const app = await (await embed(t, `${(await host(t)).address}#vector-angle`, "allow-scripts"))();
  await app.warns(/not allowed to keep your work/);
  await app.click("Dismiss");
  await edit(app);

  await app.click("Share");
  await app.click("Copy the link");
  assert.equal(desktopReadouts(await eventually(() => clipboard(app))).dot, 6.5);

  await app.click("Save the scene");
  assert.equal(desktopReadouts(await copyOut(app)).dot, 6.5);
});

test("homework saved as a web page is done and handed in where storage and downloads are blocked", async (t) => {
  const site = await host(t);
  const teacher = await open(await profile(t), `${site.address}#vector-angle`);
  for (const name of ["More", "Playlist", "Homework", "Add this lesson's challenges"]) await teacher.click(name);
  site.files.set("homework.html", readFileSync(await teacher.download("Save as a web page")));
  const own = await teacher.download("Save as a file");
  await teacher.page.close();

  const student = await (await embed(t, `${site.address}homework.html`, "allow-scripts"))();
  await student.warns(/not allowed to keep your work/);
  await student.type("Your name", "ليلى");
  await student.type("Your student ID", "s42");
  await student.click("Start");
  await student.shows("vector-angle");
  const { a, b } = await student.readouts();
  await student.click(/./, "TextInput");
  await student.page.keyboard.type(String(a[0] * b[0] + a[1] * b[1]));
  await student.click("Lock in my guess");
  await student.click("Hand in");
  assert.match(desktop("grade", own, await copyOut(student)), /^s42,ليلى,1,4,/m);
});
