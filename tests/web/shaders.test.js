// Rules on the GPU, where WebGL2 has less than WGSL promises.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { desktop, host, open, profile, ROOT, temporary } from "./support.js";

/** Opens `shading`'s free play, with `lines` as the last word on each pixel's colour. */
async function shadedBy(t, lines) {
  const [{ address }, file] = [await host(t), temporary("rule.wgsl")];
  // One lesson's rule extends the other's.
  const rule = ["lighting", "shading"].map((id) => readFileSync(join(ROOT, `lessons/${id}/rule.wgsl`))).join("\n");
  writeFileSync(file, rule.replace("shown.x;", `shown.x;\n${lines}`));
  const link = desktop("share", "shading", "--step", "free-play", "--code", file, "--base", address);
  const app = await open(await profile(t), link);
  await app.shows("shading");
  return app;
}

/** How many pixels of the page are this very colour. */
async function pixelsOf(app, color) {
  const count = async ([base64, color]) => {
    const picture = await createImageBitmap(new Blob([Uint8Array.fromBase64(base64)]));
    const canvas = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
    canvas.drawImage(picture, 0, 0);
    const { data } = canvas.getImageData(0, 0, picture.width, picture.height);
    return data.filter((_, at) => at % 4 === 0 && color.every((channel, part) => data[at + part] === channel)).length;
  };
  return app.page.evaluate(count, [(await app.page.screenshot()).toString("base64"), color]);
}

test("select works between vectors of integers and of flags", async (t) => {
  const app = await shadedBy(
    t,
    `let flags = select(vec3(false, true, true), vec3(true, false, false), vec3(lamps > 0, lamps > 0, lamps < 0));
    let signed = select(vec3(10, 20, 30), vec3(40, 50, 60), flags);
    color = vec3f(vec3u(signed) + (select(vec3(1u), vec3(102u), !flags))) / 255.0;`,
  );
  assert.ok((await pixelsOf(app, [41, 122, 61])) > 5000);
});

test("the editor says when the driver refuses a rule", async (t) => {
  const app = await shadedBy(t, "var rows = array(array(0.1, 0.2), array(0.3, 0.4)); color.x = rows[lamps][lamps];");
  await app.find(/driver refused/);
});
