// Puts the page and a packed program together as a static folder.

import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { buildSync } from "esbuild";

import { fill } from "./template.js";

const here = import.meta.dirname;

/** @param {string | Buffer} contents */
function fingerprint(contents) {
  return createHash("sha256").update(contents).digest("hex").slice(0, 12);
}

/**
 * @param {string} entry
 * @param {import("esbuild").BuildOptions} own
 */
function bundle(entry, own) {
  const options = { bundle: true, minify: true, target: "es2020", ...own };
  // wasm-bindgen names the page's module once for each function in it.
  const logOverride = /** @type {const} */ ({ "duplicate-object-key": "silent" });
  const entryPoints = [join(here, entry)];
  const built = buildSync({ ...options, logOverride, entryPoints, loader: { ".html": "text" }, write: false });
  return built.outputFiles[0].text;
}

/**
 * @param {string} folder
 * @param {Buffer} packed The program, compressed with Zstandard.
 */
export function writeSite(folder, packed) {
  const template = readFileSync(join(here, "index.html"), "utf8");
  const icon = `data:image/svg+xml;base64,${readFileSync(join(here, "../art/logo.svg"), "base64")}`;
  // zstddec would fetch its own code from a data URL, which a course site's security policy may forbid.
  const define = { "import.meta.url": '""', fetch: "undefined" };
  const parts = { title: "Sudut", icon, script: bundle("main.js", { define, inject: [join(here, "base64.js")] }) };
  // A host that saw .zst or .wasm might unpack it, refuse it or give it the wrong type.
  const file = `sudut-${fingerprint(packed)}.bin`;
  const page = fill(template, { ...parts, file, size: String(packed.length) });
  const names = { PROGRAM: JSON.stringify(file), VERSION: JSON.stringify(fingerprint(page)) };
  const worker = bundle("worker.js", { define: names });
  const single = fill(template, { ...parts, program: packed.toString("base64") });

  mkdirSync(folder, { recursive: true });
  for (const old of readdirSync(folder).filter((name) => /^sudut-[0-9a-f]{12}\.bin$/.test(name))) {
    rmSync(join(folder, old));
  }
  const files = { "index.html": page, "worker.js": worker, [file]: packed, "sudut.html": single };
  for (const [name, contents] of Object.entries(files)) writeFileSync(join(folder, name), contents);
}
