// No work is lost silently.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { desktop, desktopReadouts, eventually, host, open, profile } from "./support.js";

const stored = (app, name) => app.page.evaluate((name) => localStorage.getItem(`sudut/${name}`), name);

/** Takes all the room that is left, as another app on the same host might. */
const fillStorage = (app) =>
  app.page.evaluate(() => {
    for (let length = 1 << 23, count = 0; length >= 1; ) {
      try {
        localStorage.setItem(String(count++), "x".repeat(length));
      } catch {
        length >>= 1;
      }
    }
  });

const emptyStorage = (app) =>
  app.page.evaluate(() => Object.keys(localStorage).forEach((key) => /^\d/.test(key) && localStorage.removeItem(key)));

test("two tabs that edit the same rule keep both texts", async (t) => {
  const [{ address }, context] = [await host(t), await profile(t)];
  const first = await open(context, address);
  await first.turnTo("vector-angle");
  const second = await open(context, `${address}#vector-angle`);
  await second.editDot(2.5);
  await first.page.bringToFront();
  await first.editDot(1.5);
  const { edits, displaced } = JSON.parse(await stored(first, "progress.json")).progress.lessons["vector-angle"];
  assert.match(Object.values(edits).join(), /a_dot_b = 1\.5;/);
  assert.match(Object.values(displaced).join(), /a_dot_b = 2\.5;/);
});

test("full storage is reported, leaving is questioned, and the edit is saved once there is room", async (t) => {
  const app = await open(await profile(t), (await host(t)).address);
  await app.turnTo("vector-angle");
  await fillStorage(app);
  await app.editDot(3.5);
  await app.warns(/storage is full/);

  const [question] = await Promise.all([app.page.waitForEvent("dialog"), app.page.close({ runBeforeUnload: true })]);
  assert.equal(question.type(), "beforeunload");
  await question.dismiss();
  await emptyStorage(app);
  await app.reload();
  assert.match(await app.rule(), /a_dot_b = 3\.5;/);
});

test("a playlist is kept, and one that does not fit is reported and can be saved as a file", async (t) => {
  const app = await open(await profile(t), `${(await host(t)).address}#vector-angle`);
  await app.click("More");
  await app.click("Playlist");
  await app.click("Add this scene");
  await eventually(() => stored(app, "playlist-0001.sudut"));
  await fillStorage(app);
  await app.click("Add this scene");
  await app.warns(/no room for this/);
  assert.equal(JSON.parse(await stored(app, "playlist-0001.sudut")).scenes.length, 1);
  const saved = await app.download("Save as a file");
  assert.deepEqual(desktopReadouts(saved, "--scene", "2").a, (await app.readouts()).a);
});

test("losing the graphics loses no work, and says what happened", async (t) => {
  const { address } = await host(t);
  const app = await open(await profile(t), desktop("share", "shading", "--ticks", "30", "--base", address));
  await app.shows("shading");
  const scene = { clip: { x: 300, y: 200, width: 300, height: 150 } };
  const lose = () =>
    app.page.evaluate(() => {
      document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext();
    });
  const [values, picture] = [await app.readouts(), await app.page.screenshot(scene)];
  await lose();
  await app.warns(/reset its graphics/);
  assert.deepEqual(await app.readouts(), values);
  await app.click("Dismiss");
  await eventually(async () => picture.equals(await app.page.screenshot(scene)), "the same picture");

  // Twice in a row, it waits to be asked.
  await eventually(async () => {
    if (await app.page.getByText("Your work is still here").isVisible()) return true;
    await lose();
    await app.settle();
  });
  await app.page.getByRole("button", { name: "Try again" }).click();
  await app.warns(/reset its graphics/);
  assert.deepEqual(await app.readouts(), values);
});

test("a teacher's page opens in their language, and a reload comes back to the homework", async (t) => {
  const site = await host(t);
  const teacher = await open(await profile(t), `${site.address}?lang=id#vector-angle`);
  for (const name of ["Lainnya", "Daftar putar", "Tugas", /^Tambahkan tantangan/]) await teacher.click(name);
  site.files.set("tugas.html", readFileSync(await teacher.download("Simpan sebagai halaman web")));
  await teacher.page.close();

  const student = await open(await profile(t), `${site.address}tugas.html`);
  await student.type("Namamu", "Sari");
  await student.type("Nomor indukmu", "17");
  await student.click("Mulai");
  await eventually(() => student.page.url().endsWith("#playlist-0001.1"));
  await student.reload();
  await student.find("Sari · 17");
});
