import { defineConfig } from "@playwright/test";

export default defineConfig({
  workers: 1,
  reporter: "list",
  timeout: 180_000,
  outputDir: "../test-results",
});
