// Pages with the meter in them, and tables of figures.

import { readFileSync } from "node:fs";
import { join } from "node:path";

import { desktop, eventually, host, profile, ROOT } from "../../tests/web/support.js";

export const VIEWPORT = { width: 1280, height: 720 };
export const METER = join(import.meta.dirname, "meter.js");

const peerPage = (library) => `<!doctype html>
<meta charset="utf-8">
<meta http-equiv="content-security-policy" content="connect-src 'self' data:">
<link rel="icon" href="data:,">
<body style="margin: 0">
<script src="${library}.js"></script>
<script type="module" src="peer.js"></script>`;

/** The tests' host, with the peers beside the app. */
export async function hostWithPeers(t) {
  const { address, files } = await host(t);
  const serve = (name, path) => files.set(name, readFileSync(join(ROOT, path)));
  serve("p5.js", "tests/web/node_modules/p5/lib/p5.min.js");
  serve("pixi.js", "tests/web/node_modules/pixi.js/dist/pixi.min.js");
  serve("peer.js", "benches/web/peer.js");
  serve("orb.svg", "assets/art/orb.svg");
  // p5.js asks a CDN for its messages unless they are beside the page.
  files.set("en-GB.json", "{}");
  for (const library of ["p5", "pixi"]) files.set(`${library}.html`, peerPage(library));
  const peerAddress = (storm) =>
    `${address}${storm.peer === "pixi" ? "pixi" : "p5"}.html?${new URLSearchParams({ storm: JSON.stringify(storm) })}`;
  return { address, peerAddress };
}

export async function meteredProfile(t) {
  const context = await profile(t, { viewport: VIEWPORT });
  await context.addInitScript({ path: METER });
  return context;
}

/** It leaves the list of controls off, as it is for a learner. The tests' `open` turns it on. */
export async function openDrawn(context, address) {
  const page = await context.newPage();
  await page.goto(address);
  return { page, firstFrame: await eventually(() => page.evaluate(() => self.meter.firstFrame)) };
}

/** The fragment of a link to a lesson's last step, which has every panel. */
export function freePlay({ id, steps }, ...options) {
  return new URL(desktop("share", id, "--step", steps.at(-1).id, ...options, "--base", "http://127.0.0.1/")).hash;
}

export const frames = (page, job) => page.evaluate((job) => self.meter.frames(job), job);

export const percentile = (values, rank) =>
  values.toSorted((a, b) => a - b)[Math.ceil((values.length * rank) / 100) - 1];
export const median = (values) => percentile(values, 50);

export function table(title, columns, rows) {
  const cell = (it) => (typeof it === "number" ? it.toFixed(it < 100 ? 1 : 0) : (it ?? ""));
  const line = (row) => `| ${columns.map((_, index) => cell(row[index])).join(" | ")} |`;
  const lines = [columns, columns.map(() => "---"), ...rows].map(line);
  console.log(`### ${title}\n\n${lines.join("\n")}\n`);
}

export const ratio = (ours, theirs) => `${(ours / theirs).toFixed(2)}×`;
