import { expect, test } from "@playwright/test";
import { host } from "./host.ts";

test("the package's example game is won by its hints", async ({ page }) => {
  const clone = await host(new URL("../../", import.meta.url));
  await page.goto(`${clone.url}examples/js/index.html`);
  await expect(page.locator("#words")).toHaveText("Turn the lights off.");
  for (let left = 7; left > 0; left--) {
    await page.getByText("Hint").click();
    await expect(page.locator("#words")).toHaveText(`${left} to go.`);
    await page.locator(".hinted").click();
  }
  await expect(page.locator("#words")).toHaveText("Solved!");
  clone.close();
});
