import { defineConfig } from "@playwright/test";

export default defineConfig({
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  reporter: "list",
  timeout: 120_000,
  expect: { timeout: 10_000 },
  use: {
    launchOptions: { executablePath: process.env.CHROMIUM ?? "chromium" },
    permissions: ["clipboard-read", "clipboard-write"],
    actionTimeout: 20_000,
  },
  testDir: "tests",
  outputDir: "test-results",
});
