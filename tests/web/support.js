// A host on 127.0.0.1, a real Chromium, and the app driven by the names of its controls.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { delimiter, extname, join } from "node:path";
import { after } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { chromium } from "playwright-core";

export const ROOT = join(import.meta.dirname, "../..");
export const SITE = process.env.SUDUT_SITE ?? join(ROOT, "target/site");
const BINARY = process.env.SUDUT_BINARY ?? join(ROOT, "target/debug/sudut");
const SUB_PATH = "/school/maths/";
/** Only a failing test waits this long. */
const PATIENCE_MS = 180_000;

const scratch = mkdtempSync(join(tmpdir(), "sudut-web-"));
export const temporary = (name) => join(scratch, name);

const onPath = (name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name));
export const LAUNCH = {
  executablePath: process.env.CHROMIUM ?? ["chromium", "google-chrome"].flatMap(onPath).find(existsSync),
  args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic"],
};
const browser = await chromium.launch(LAUNCH);
after(async () => {
  await browser.close();
  rmSync(scratch, { recursive: true });
});

/** What the desktop's command prints. */
export function desktop(...args) {
  return execFileSync(BINARY, args, { encoding: "utf8" }).trim();
}

/** Each number becomes the `f32` that it stands for, so equal readouts have equal bits. -0 is not 0 to `assert`. */
function parseReadouts(json) {
  return JSON.parse(json, (_, it) => (typeof it === "number" && !Number.isSafeInteger(it) ? Math.fround(it) : it));
}

export function desktopReadouts(...args) {
  return parseReadouts(desktop("run", ...args));
}

/** Tries until `look` gives something, and gives that. */
export async function eventually(look, what = String(look)) {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(50)) {
    const found = await look();
    if (found) return found;
  }
  assert.fail(`gave up waiting for ${what}`);
}

/** The plainest host: a sub-path, no compression, and no header but a type and a tag. `files` can be changed while it runs. */
export async function host(t) {
  const files = new Map(readdirSync(SITE).map((name) => [name, readFileSync(join(SITE, name))]));
  const types = { ".html": "text/html", ".js": "text/javascript" };
  const sent = [];
  const server = createServer((request, response) => {
    const path = request.url.split("?")[0];
    const name = path.slice(SUB_PATH.length) || "index.html";
    const body = path.startsWith(SUB_PATH) && files.get(name);
    if (!body) return response.writeHead(404).end();
    const type = types[extname(name)] ?? "application/octet-stream";
    response.setHeader("content-type", type);
    if (typeof body === "function") return body(response);
    const etag = `"${createHash("sha256").update(body).digest("hex")}"`;
    if (request.headers["if-none-match"] === etag) return response.writeHead(304).end();
    sent.push(body.length);
    response.writeHead(200, { etag }).end(body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const stop = () => {
    server.close();
    server.closeAllConnections();
  };
  t.after(stop);
  return { address: `http://127.0.0.1:${server.address().port}${SUB_PATH}`, files, sent, stop };
}

/** A new profile. The test fails if any of its pages logs an error that `expected` does not match. */
export async function profile(t, { expected, ...options } = {}) {
  const context = await browser.newContext({ viewport: { width: 1100, height: 700 }, locale: "en-GB", ...options });
  context.setDefaultTimeout(PATIENCE_MS);
  const errors = [];
  // A shader or a draw call that WebGL refuses is only a warning.
  const isFault = (line) => line.type() === "error" || /GL_INVALID|INVALID_(OPERATION|VALUE|ENUM)/.test(line.text());
  context.on("console", (line) => isFault(line) && errors.push(line.text()));
  context.on("weberror", (error) => errors.push(error.error().stack));
  // wgpu keeps a refused shader to itself, and the scene just lacks whatever it would have drawn.
  await context.addInitScript(() => {
    const { prototype } = globalThis.WebGL2RenderingContext;
    for (const name of ["getShaderInfoLog", "getProgramInfoLog"]) {
      const read = prototype[name];
      prototype[name] = function (object) {
        const log = read.call(this, object);
        if (/error/i.test(log)) console.error(log);
        return log;
      };
    }
  });
  t.after(async () => {
    await context.close();
    assert.deepEqual(
      errors.filter((error) => !expected?.test(error)),
      [],
    );
  });
  return context;
}

export async function open(context, address) {
  const page = await context.newPage();
  await page.goto(address);
  return new App(page).started();
}

export class App {
  constructor(page, frame = page.mainFrame()) {
    Object.assign(this, { page, frame });
  }

  async started() {
    await this.frame.waitForFunction(() => self.sudut);
    await eventually(async () => (await this.controls()).length);
    return this;
  }

  async reload() {
    await this.page.reload();
    return this.started();
  }

  /** Lets the app draw what it has been told so far. */
  async settle() {
    for (let frame = 0; frame < 3; frame++) await this.frame.evaluate(() => new Promise(requestAnimationFrame));
  }

  async controls() {
    return JSON.parse(await this.frame.evaluate(() => self.sudut.controls()));
  }

  async readouts() {
    return parseReadouts(await this.frame.evaluate(() => self.sudut.readouts()));
  }

  /** Waits for a lesson to be on the screen, or with no id for the gallery. */
  async shows(lesson) {
    await eventually(async () => (await this.frame.evaluate(() => self.sudut.lesson())) === lesson, lesson);
    await this.settle();
  }

  async go(fragment, lesson = fragment) {
    await this.frame.evaluate((fragment) => (location.hash = fragment), fragment);
    await this.shows(lesson || undefined);
  }

  /** `name` is the whole name, or a pattern. */
  find(name, role) {
    const fits = (control) =>
      (name.test?.(control.name) ?? control.name === name) && (!role || control.role === role);
    return eventually(async () => (await this.controls()).findLast(fits), `the control ${name}`);
  }

  async middleOf(name, role) {
    await this.find(name, role);
    await this.settle();
    const { box } = await this.find(name, role);
    const canvas = await this.frame.locator("canvas").boundingBox();
    return [canvas.x + box.x + box.width / 2, canvas.y + box.y + box.height / 2];
  }

  async click(name, role) {
    await this.page.mouse.move(...(await this.middleOf(name, role)));
    await this.settle();
    await this.page.mouse.down();
    await this.page.mouse.up();
    await this.settle();
  }

  async drag(from, to) {
    const { mouse } = this.page;
    for (const move of [() => mouse.move(...from), () => mouse.down(), () => mouse.move(...to), () => mouse.up()]) {
      await move();
      await this.settle();
    }
  }

  async type(field, text) {
    await this.click(field);
    await this.page.keyboard.insertText(text);
    await this.settle();
  }

  /** Goes from a lesson's first step to the one named, or else to the last, which has every panel. */
  async turnTo(lesson, step) {
    await this.go(lesson);
    const steps = LESSONS.find(({ id }) => id === lesson).steps.map(({ id }) => id);
    for (let left = step ? steps.indexOf(step) : steps.length - 1; left > 0; left--) {
      await this.page.keyboard.press("PageDown");
      await this.settle();
    }
  }

  async rule() {
    return (await this.find(/./, "MultilineTextInput")).value;
  }

  /** Types over the line of vector-angle's rule that works out the dot product. */
  async editDot(number) {
    await this.click(/./, "MultilineTextInput");
    for (const key of ["Control+Home", "ArrowDown", "End", "Shift+Home"]) await this.page.keyboard.press(key);
    await this.page.keyboard.type(`let a_dot_b = ${number};`);
    await eventually(async () => (await this.readouts()).dot === number);
  }

  /** Waits for the warning strip, as a screen reader hears it. */
  async warns(pattern) {
    await this.frame.getByRole("alert").filter({ hasText: pattern }).waitFor({ state: "attached" });
    await this.find(pattern);
  }

  /** Clicks a button, and gives the path of the file that it downloads. */
  async download(name) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.click(name)]);
    const path = temporary(download.suggestedFilename());
    await download.saveAs(path);
    return path;
  }

  /** Drops files or folders from the disk. */
  async drop(...files) {
    const session = await this.page.context().newCDPSession(this.page);
    const drag = { x: 400, y: 300, data: { items: [], files, dragOperationsMask: 1 } };
    for (const type of ["dragEnter", "dragOver", "drop"]) await session.send("Input.dispatchDragEvent", { type, ...drag });
  }
}

export const LESSONS = JSON.parse(desktop("list", "--json"));
