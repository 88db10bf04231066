import { expect } from "@playwright/test";
import { spawnSync } from "node:child_process";

/** The native program's answer. */
export function native(...args: string[]): Record<string, unknown> {
  const run = spawnSync(process.env.XORBOARD ?? "xorboard", [...args, "--json"], {
    encoding: "utf8",
  });
  expect(run.status, run.stderr).toBeLessThan(2);
  return JSON.parse(run.stdout) as Record<string, unknown>;
}
