// The package as its users get it: packed, and installed outside the checkout.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { fileURLToPath } from "node:url";

const folder = mkdtempSync(join(tmpdir(), "xorboard-"));
const run = (command, ...words) => execFileSync(command, words, { cwd: folder, encoding: "utf8" });

// The README's first example, and what it says that it prints.
const readme = readFileSync(new URL("../README.md", import.meta.url), "utf8");
const [, example] = /```js\n(.*?)```/s.exec(readme);
const printed = [...example.matchAll(/^console\.log.* \/\/ (.*)$/gm)].map(
  ([, line]) => `${line}\n`,
);

before(() => {
  writeFileSync(join(folder, "package.json"), '{"type": "module"}');
  const source = fileURLToPath(new URL("..", import.meta.url));
  const tarball = run("npm", "pack", "--silent", source).trim();
  run("npm", "install", "--offline", "--no-audit", `./${tarball}`);
  writeFileSync(join(folder, "game.js"), example);
});
after(() => rmSync(folder, { recursive: true }));

test("it runs in Node.js", () => {
  assert.ok(printed.length > 0);
  assert.equal(run("node", "game.js"), printed.join(""));
});

test("it runs from a bundle", () => {
  run(
    "esbuild",
    "game.js",
    "--bundle",
    "--format=esm",
    "--minify",
    "--outfile=out/game.js",
    "--log-level=error",
  );
  assert.equal(run("node", "out/game.js"), printed.join(""));
});

test("its types take good calls, and refuse bad ones", () => {
  const typed = `${example}
    const rows: (number | null)[][] | null = xb.solve([Uint8Array.of(1)]).presses;
    const list: number[] | null = xb.solve("11", { buttons: [[0, 1]] }).presses;
    const method: string = xb.solve("5x5", { method: "chase" }).method;
    xb.apply("5x5", null, { press: xb.hint("5x5").press });
    // @ts-expect-error: a count is a bigint
    const count: number = xb.count("5x5");
    // @ts-expect-error: no such edges
    xb.hint("5x5", { wrap: "round" });
    // @ts-expect-error: no such option
    xb.solve("5x5", { states: 3, rules: "king" });`;
  writeFileSync(join(folder, "game.ts"), typed);
  run("tsc", "game.ts", "--noEmit", "--strict", "--module", "nodenext", "--target", "es2022");
});

test("it carries the licences", () => {
  for (const name of ["LICENSE", "dist/licenses/engine/fmt.txt", "dist/licenses/wasm/musl.txt"]) {
    assert.ok(existsSync(join(folder, "node_modules/xorboard", name)), name);
  }
});
