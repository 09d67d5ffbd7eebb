// Builds the web app: `node assets/web/build.js [FOLDER]`. The folder is target/site unless one is given.

import { execFileSync, spawnSync } from "node:child_process";
import { join, resolve } from "node:path";

const here = import.meta.dirname;
const root = join(here, "../..");
const TARGET = "wasm32-unknown-unknown";

/**
 * Runs a program in the project's folder, and gives what it printed.
 * @param {string} program
 * @param {...string} args
 */
function run(program, ...args) {
  try {
    return execFileSync(program, args, { cwd: root, stdio: ["ignore", "pipe", "inherit"], maxBuffer: Infinity });
  } catch (error) {
    const isMissing = error instanceof Error && "code" in error && error.code === "ENOENT";
    console.error(`${program} ${isMissing ? "is not installed" : "failed"}. docs/web.md lists what the build needs.`);
    process.exit(1);
  }
}

/**
 * The command must be the very version of the library in Cargo.lock.
 * @param {string} tools Where to install it, if the one on the PATH will not do.
 */
function findBindgen(tools) {
  const version = String(run("cargo", "pkgid", "wasm-bindgen")).trim().split("@")[1];
  const own = join(tools, "bin/wasm-bindgen");
  const fits = (/** @type {string} */ program) => String(spawnSync(program, ["-V"]).stdout).trim().endsWith(version);
  const found = ["wasm-bindgen", own].find(fits);
  if (found) return found;
  const quickly = ["--debug", "--config", "profile.dev.debug=false", "--no-default-features", "--bin", "wasm-bindgen"];
  run("cargo", "install", "wasm-bindgen-cli", "--version", version, "--locked", "--root", tools, ...quickly);
  return own;
}

const built = JSON.parse(String(run("cargo", "metadata", "--no-deps", "--format-version", "1"))).target_directory;
const folder = resolve(process.argv[2] ?? join(built, "site"));
const generated = join(here, "generated");

// On Windows npm is a script, which only a shell can start.
execFileSync("npm", ["ci", "--silent"], { cwd: here, stdio: "inherit", shell: process.platform === "win32" });
// A build for size vectorises nothing unless it is asked to, and the rule's lanes depend on that.
const flags = `target.${TARGET}.rustflags=["-Ctarget-feature=+simd128", "-Cpasses=loop-vectorize"]`;
run("cargo", "build", "--locked", "--profile", "web", "--target", TARGET, "--config", flags);
const small = ["--remove-name-section", "--remove-producers-section"];
const program = join(built, TARGET, "web/sudut.wasm");
run(findBindgen(join(built, "tools")), "--target", "web", "--out-dir", generated, ...small, program);

// Packing it here makes the size the same on every host. gzip is too large, and xz too slow to unpack.
const packed = run("zstd", "--stdout", "--ultra", "-22", join(generated, "sudut_bg.wasm"));
const { writeSite } = await import("./site.js");
writeSite(folder, packed);
console.log(`${folder} is ready to host, and sudut.html in it opens by itself.`);
