// Files in and out.

import assert from "node:assert/strict";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { desktop, desktopReadouts, eventually, host, open, profile, ROOT, temporary } from "./support.js";

const OWN_LESSON = join(ROOT, "tests/stored/lesson-1");

test("a picked scene opens, a dropped picture is used, and the scene is downloaded with it", async (t) => {
  const app = await open(await profile(t), (await host(t)).address);
  const scene = temporary("picked.sudut");
  desktop("share", "sprite-uv", "--out", scene);
  await app.click("Open…");
  const [chooser] = await Promise.all([app.page.waitForEvent("filechooser"), app.click("Choose a file…")]);
  await chooser.setFiles(scene);
  await app.shows("sprite-uv");

  await app.drop(join(ROOT, "docs/screenshot.png"));
  await app.find(/screenshot\.png/);
  await app.click("Share");
  const saved = await app.download("Save the scene");
  const { files } = JSON.parse(readFileSync(saved)).uploads[0];
  assert.equal(files["screenshot.png"].base64, readFileSync(join(ROOT, "docs/screenshot.png"), "base64"));
  assert.deepEqual(desktopReadouts(saved), await app.readouts());
});

test("every kind of export is downloaded, and the picture is the desktop's", async (t) => {
  const { address } = await host(t);
  const link = desktop("share", "shading", "--ticks", "6", "--base", address);
  const app = await open(await profile(t), link);
  await app.shows("shading");
  for (const name of ["More", "Export…", "Dark", /^640/]) await app.click(name);
  const saved = {};
  for (const format of ["PNG", "SVG", "GIF", "CSV", "Worksheet"]) {
    await app.click(format);
    saved[format] = readFileSync(await app.download(/^Save shading/));
  }
  assert.match(String(saved.SVG), /<svg[^]*data:image\/png/);
  assert.match(String(saved.GIF), /^GIF89a/);
  assert.match(String(saved.Worksheet), /<html[^]*<\/html>/);
  assert.equal(String(saved.CSV).split(/\r?\n/).length, 1 + 7 + 1);

  desktop("render", link, "--size", "640x360", "--theme", "dark", "--out", temporary("desktop.png"));
  const pictures = [saved.PNG, readFileSync(temporary("desktop.png"))].map((bytes) => [...bytes]);
  const meanDifference = await app.page.evaluate(async (pictures) => {
    const pixelsOf = async (bytes) => {
      const context = new OffscreenCanvas(640, 360).getContext("2d");
      context.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0);
      return context.getImageData(0, 0, 640, 360).data;
    };
    const [ours, theirs] = await Promise.all(pictures.map(pixelsOf));
    return ours.reduce((sum, value, index) => sum + Math.abs(value - theirs[index]), 0) / ours.length;
  }, pictures);
  // Two rasterisers may differ at edges, and round a channel differently.
  assert.ok(meanDifference < 1, `${meanDifference} of 255`);
});

test("a file that Sudut cannot open is refused by name, and changes nothing", async (t) => {
  const app = await open(await profile(t), `${(await host(t)).address}#vector-angle`);
  writeFileSync(temporary("notes.sudut"), "not a scene");
  await app.drop(temporary("notes.sudut"));
  await app.warns(/notes\.sudut/);
  await app.shows("vector-angle");
});

test("a teacher's lesson and playlist become one HTML file, in which their words stay words", async (t) => {
  const title = "</title></script><script>self.ran = 1</script> {{script}} $& <!-- زاوية";
  const site = await host(t);
  const teacher = await open(await profile(t), site.address);
  for (const name of ["one", "two"]) cpSync(OWN_LESSON, temporary(`course/${name}`), { recursive: true });
  await teacher.drop(temporary("course"));
  await eventually(async () => (await teacher.controls()).some(({ name }) => name === ownTitle()));
  await teacher.go("one");
  await teacher.click("More");
  await teacher.click("Playlist");
  await teacher.click("Add this scene");
  await teacher.type("Title of the playlist", title);
  site.stop();
  const saved = await teacher.download("Save as a web page");

  const [context, asked] = [await profile(t), []];
  context.on("request", (request) => asked.push(request.url()));
  const student = await open(context, pathToFileURL(saved).href);
  await student.shows("one");
  assert.equal(await student.page.title(), `${ownTitle()} · ${title}`);
  assert.equal(await student.page.evaluate(() => self.ran), undefined);
  // The lesson that no scene uses came too, as did the built-in ones.
  await student.go("two");
  await student.turnTo("vector-angle");
  await student.editDot(4.5);
  await student.reload();
  assert.match(await student.rule(), /a_dot_b = 4\.5;/);
  assert.deepEqual(
    asked.filter((url) => !/^(file|data):/.test(url)),
    [],
  );
});

function ownTitle() {
  return readFileSync(join(OWN_LESSON, "en.md"), "utf8").match(/^# (.*)/)[1];
}
