// Prints the tables of docs/performance-web.md. They are tests only so that a page's error or a wrong picture fails.

import { cpus, loadavg } from "node:os";
import { test } from "node:test";

import { profile } from "../../tests/web/support.js";
import { bullets } from "./bullets.js";
import { lessons } from "./lessons.js";
import { rest } from "./rest.js";
import { start } from "./start.js";

async function machine(t) {
  const [version, cores, [load]] = [(await profile(t)).browser().version(), cpus(), loadavg()];
  console.log(`Chromium ${version} on ${cores.length} cores of ${cores[0].model}, under a load of ${load}.\n`);
}

const wanted = process.argv.slice(2);
for (const part of [machine, bullets, start, rest, lessons]) {
  if (!wanted.length || wanted.includes(part.name)) test(part.name, part);
}
