// Our own work in a frame of each lesson, while it plays and a handle is dragged.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";

import { App, host, LESSONS, open, ROOT } from "../../tests/web/support.js";
import { frames, freePlay, median, meteredProfile, openDrawn, percentile, table, VIEWPORT } from "./measure.js";

const WARM_UP = 10;
const FRAMES = 100;
/** Every lesson in every language would take too long. */
const TRANSLATED = ["vector-angle", "cannon", "lighting"];
/** Without this the game would wait on its splash screen. */
const OPTIONS = { "shoot-em-up": ["--set", "pilot=autopilot", "--ticks", "600"] };

const middle = ({ box }) => [box.x + box.width / 2, box.y + box.height / 2];
const holds = ({ box }, [x, y]) => x > box.x && x < box.x + box.width && y > box.y && y < box.y + box.height;

/** The app makes every call, but no pixel is filled or shown. Filling them in software would take many minutes. */
async function unseenProfile(t) {
  const context = await meteredProfile(t);
  await context.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (...args) {
      const gl = getContext.apply(this, args);
      gl?.enable?.(gl.RASTERIZER_DISCARD);
      this.style.opacity = 0;
      return gl;
    };
    // wgpu ends a frame by copying it to the canvas, and a copy is not discarded.
    const { blitFramebuffer } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.blitFramebuffer = function (...args) {
      blitFramebuffer.call(this, 0, 0, 1, 1, 0, 0, 1, 1, ...args.slice(8));
    };
  });
  return context;
}

/** Finds where to click in a page of its own, since listing the controls adds to every later frame. */
async function scout(t, address, language, lessons) {
  const strings = readFileSync(join(ROOT, `assets/strings/${language}/app.ftl`), "utf8");
  const word = (id) => strings.match(new RegExp(`^${id} = ([^{\n]+)`, "m"))[1];
  const app = await open(await unseenProfile(t), address);
  const plans = [];
  for (const lesson of lessons) {
    const link = freePlay(lesson, ...(OPTIONS[lesson.id] ?? []));
    await app.go(link, lesson.id);
    const controls = (await app.controls()).sort((a, b) => a.box.y - b.box.y || a.box.x - b.box.x);
    const isInScene = (it) => controls.some((scene) => scene.role === "Canvas" && holds(scene, middle(it)));
    const isInSight = ({ box }) => box.y + box.height < VIEWPORT.height - 50;
    const handle = controls.find((it) => it.name.startsWith(word("drag-handle")) && isInScene(it));
    const slider = controls.find((it) => it.role === "Slider" && it.name !== word("timeline") && isInSight(it));
    const play = controls.find((it) => it.role === "Button" && it.name === word("play"));
    const dragged = handle ? "a handle" : slider ? "a slider" : "nothing";
    plans.push({ id: lesson.id, link, play, dragged, grip: handle ?? slider });
  }
  await app.page.close();
  return plans;
}

/** From asking for a lesson to the end of its first frame, less the wait between them. */
async function openingMs(id) {
  const start = self.meter.realNow();
  self.sudut.go(id);
  const went = self.meter.realNow() - start;
  const [{ cpu }] = await self.meter.frames({ count: 1 });
  return went + cpu;
}

async function timeLesson(app, { id, link, play, grip }) {
  const { page } = app;
  // Otherwise the next frame might only show what the last click left.
  await app.settle();
  const opening = await page.evaluate(openingMs, id);
  await app.settle();
  await app.go(link, id);
  if (play) await page.mouse.click(...middle(play));
  const handle = grip ? middle(grip) : [VIEWPORT.width / 3, VIEWPORT.height / 3];
  await page.mouse.move(...handle);
  await app.settle();
  if (grip) await page.mouse.down();
  const before = await app.readouts();
  const times = (await frames(page, { count: WARM_UP + FRAMES, handle })).slice(WARM_UP);
  const isStill = isDeepStrictEqual(await app.readouts(), before);
  if (grip) await page.mouse.up();
  const cpu = times.map(({ cpu }) => cpu);
  return { opening, isStill, median: median(cpu), slowest: percentile(cpu, 99) };
}

export async function lessons(t) {
  const [site, rows] = [await host(t), new Map()];
  for (const language of ["en", "id", "ar"]) {
    const address = `${site.address}?lang=${language}`;
    const chosen = LESSONS.filter(({ id }) => language === "en" || TRANSLATED.includes(id));
    const plans = await scout(t, address, language, chosen);
    const app = new App((await openDrawn(await unseenProfile(t), address)).page);
    await app.page.evaluate(() => self.meter.freeze());
    for (const plan of plans) {
      const { opening, isStill, median, slowest } = await timeLesson(app, plan);
      const dragged = isStill ? `${plan.dragged}, to no effect` : plan.dragged;
      rows.set(plan.id, [...(rows.get(plan.id) ?? [`\`${plan.id}\``, opening, dragged, median]), slowest]);
    }
    await app.page.close();
  }
  const columns = ["Lesson", "Opening", "Dragging", "Median", "99th, en", "99th, id", "99th, ar"];
  table("Our CPU time a frame, in ms", columns, [...rows.values()]);
}
