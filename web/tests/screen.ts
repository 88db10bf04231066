import type { App } from "./app.ts";

/** All that is on the screen, but for what another tab decides and for passing advice. */
export function screen(app: App): Promise<string> {
  return app.page.evaluate(() => {
    const parts = document.querySelectorAll<HTMLInputElement>(
      ".cell, .heap, main input, main select, #answer p, #headline, .fault",
    );
    const hidden = (part: Element) => part.closest("[hidden], .other-mode, dialog, #tools");
    const told = [...parts]
      .filter((part) => !hidden(part))
      .map((part) => {
        if (part.type === "radio" || part.type === "checkbox") return part.checked;
        return part.matches("input, select") ? part.value : (part.ariaLabel ?? part.textContent);
      });
    return [document.querySelector<HTMLInputElement>("#modes :checked")?.value, ...told].join("\n");
  });
}
