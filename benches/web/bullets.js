// The same storm, at the same place and size, in Sudut and in each peer.

import assert from "node:assert/strict";
import { join } from "node:path";

import { App, LESSONS, ROOT } from "../../tests/web/support.js";
import { frames, freePlay, hostWithPeers, median, meteredProfile, openDrawn, ratio, table } from "./measure.js";

const PEERS = { pixi: "PixiJS", circles: "p5.js, 2D circles", points: "p5.js, WebGL points" };
/** The volley is wide by then, and does not end while it is timed. */
const AGE = 160;
const WARM_UP = 3;
const FRAMES = 11;
/** The most that the app will run in one frame. */
const MOST_TICKS = 6;
const PAIRS = 61;
const MOST_BULLETS = 100_000;
/** The part of the window that holds the volley, and none of Sudut's panels. */
const SCENE = { x: 0, y: 100, width: 900, height: 560 };

/** Keeps a screenshot, and finds the bullets in it. Only they are red. */
async function photograph(page, name) {
  const png = await page.screenshot({ path: join(ROOT, `target/bench-web/${name}.png`) });
  const findBullets = async ([base64, { x, y, width, height }]) => {
    const canvas = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
    canvas.drawImage(await createImageBitmap(new Blob([Uint8Array.fromBase64(base64)])), -x, -y);
    const { data } = canvas.getImageData(0, 0, width, height);
    const [columns, rows] = [new Set(), new Set()];
    let covered = 0;
    for (let pixel = 0; pixel < width * height; pixel++) {
      if (data[4 * pixel] - Math.min(data[4 * pixel + 1], data[4 * pixel + 2]) < 24) continue;
      covered++;
      columns.add(x + (pixel % width));
      rows.add(y + Math.floor(pixel / width));
    }
    const middle = (places) => (Math.min(...places) + Math.max(...places) + 1) / 2;
    return { covered, x: middle(columns), y: middle(rows), width: Math.max(...columns) - Math.min(...columns) + 1 };
  };
  return page.evaluate(findBullets, [png.toString("base64"), SCENE]);
}

async function timeFrames(page, name) {
  const times = (await frames(page, { count: WARM_UP + FRAMES })).slice(WARM_UP);
  const [cpu, whole] = ["cpu", "whole"].map((part) => median(times.map((time) => time[part])));
  return { cpu, whole, ...(await photograph(page, name)) };
}

async function timeSudut(context, address, count) {
  const { page } = await openDrawn(context, address);
  const [app, lesson] = [new App(page), LESSONS.find(({ id }) => id === "bullet-ring")];
  await page.evaluate(() => self.meter.freeze());
  await app.settle();
  await app.go(freePlay(lesson, "--set", "pattern=storm", "--set", `count=${count}`, "--ticks", `${AGE}`), lesson.id);
  // Presenting makes the scene, and so each bullet, as large as it gets.
  await page.keyboard.press("F5");
  await app.settle();
  const { age } = await app.readouts();
  const ours = await timeFrames(page, `sudut-${count}`);
  assert.equal((await app.readouts()).age, age + WARM_UP + FRAMES, "each frame is one tick");
  const rule = count === MOST_BULLETS && (await timeRule(app));
  await page.close();
  return { ...ours, age, rule };
}

/** What a tick adds to a frame. Long and short frames take turns, so that the machine's mood falls on both alike. */
async function timeRule(app) {
  const [{ age, life }, added] = [await app.readouts(), []];
  for (let pair = 0; pair < PAIRS; pair++) {
    const [long] = await frames(app.page, { count: 1, ticks: MOST_TICKS });
    const [short] = await frames(app.page, { count: 1 });
    added.push((long.cpu - short.cpu) / (MOST_TICKS - 1));
  }
  assert.equal((await app.readouts()).age, (age + PAIRS * (MOST_TICKS + 1)) % life);
  return median(added);
}

export async function bullets(t) {
  const [{ address, peerAddress }, context] = [await hostWithPeers(t), await meteredProfile(t)];
  const alone = await timeSudut(context, address, 1);
  const [drawn, rules] = [[["1", "", "Sudut, for the cost of its panels", "", alone.cpu, alone.whole]], []];
  for (const count of [10_000, MOST_BULLETS]) {
    const ours = await timeSudut(context, address, count);
    // The size is the one in src/scenes/bullet_ring/view.rs, and the scale is read from our own picture.
    const units = Math.max(400 / Math.sqrt(count), 2.2);
    const scale = ours.width / (2 * (ours.age + WARM_UP + FRAMES) + units);
    const storm = { count, age: ours.age, side: units * scale, scale, x: ours.x, y: ours.y };
    const label = count.toLocaleString("en");
    const row = (name, { cpu, whole, covered }) => [label, storm.side, name, covered.toLocaleString("en"), cpu, whole];
    drawn.push(row("Sudut", ours));
    for (const [peer, name] of Object.entries(PEERS)) {
      const { page } = await openDrawn(context, peerAddress({ ...storm, peer }));
      const theirs = await timeFrames(page, `${peer}-${count}`);
      assert.ok(Math.abs(theirs.width / ours.width - 1) < 0.02, `${name} draws a volley of another size`);
      drawn.push([...row(name, theirs), ratio(ours.whole, theirs.whole)]);
      if (peer === "pixi" && count === MOST_BULLETS) {
        const v8 = median(await page.evaluate(() => Array.from({ length: 51 }, self.timeRule)));
        rules.push([label, (ours.rule * 1e6) / count, (v8 * 1e6) / count, ratio(ours.rule, v8)]);
      }
      await page.close();
    }
  }
  table("The bullet rule, in ns a bullet", ["Bullets", "Sudut", "V8", "Sudut ÷ V8"], rules);
  const columns = ["Bullets", "Size, px", "Drawn by", "Pixels covered", "CPU", "Whole frame", "Sudut ÷ peer"];
  table("Moving and drawing bullets, in ms", columns, drawn);
}
