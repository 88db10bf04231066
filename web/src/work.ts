// The one piece of work that the engine does for the page. New work cancels the old.
import { Engine } from "./engine/client.ts";
import { EngineError } from "./engine/protocol.ts";
import type { Ask } from "./engine/protocol.ts";
import { say } from "./view/answer_card.ts";
import { button, byId, part, sentence } from "./view/dom.ts";

/** Shorter work shows no bar, which would only flicker. */
const PATIENCE_MS = 200;
/** Nor does work of a few frames show a board without its answer. */
const BLINK_MS = 50;

export function explain(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  if (error instanceof EngineError && error.fault === "engine") {
    return `the engine failed: ${message}. It needs a browser with WebAssembly SIMD, and the page served over HTTP`;
  }
  return message;
}

interface Handlers {
  /** If the work fails, or is not over at once. */
  meanwhile?: () => void;
  /** In place of a message on the answer card. */
  failed?: (error: unknown) => void;
  /** After the user cancels, in place of an offer to try again. */
  cancelled?: () => void;
}

export class Work {
  private readonly engine = new Engine();
  private readonly reader = new Engine();
  private readonly bar = byId("progress", HTMLProgressElement);
  private controller = new AbortController();
  private timers: number[] = [];
  private running = false;
  private asides = 0;
  private onCancel: () => void = () => undefined;
  private onRetry: () => void = () => undefined;
  private readonly retry = button("retry", () => {
    this.onRetry();
  });

  constructor() {
    this.engine.onProgress = (fraction) => {
      if (fraction > 0) this.bar.value = fraction;
    };
    button("cancel", () => {
      this.stop();
      this.onCancel();
      part("answer").focus();
    });
  }

  /** `task` ends at its first question after other work has begun. */
  run(doing: string, task: (ask: Ask) => Promise<void>, handlers: Handlers = {}) {
    this.stop();
    this.controller = new AbortController();
    const { signal } = this.controller;
    this.onRetry = () => {
      this.run(doing, task, handlers);
    };
    this.onCancel =
      handlers.cancelled ??
      (() => {
        say("Cancelled", "Change the puzzle, or try again.");
        this.retry.hidden = false;
      });
    this.running = true;
    this.markBusy();
    this.timers = [
      window.setTimeout(() => handlers.meanwhile?.(), BLINK_MS),
      window.setTimeout(() => {
        part("doing").textContent = `${doing}…`;
        this.bar.removeAttribute("value");
        part("working").hidden = false;
      }, PATIENCE_MS),
    ];
    task((name, question) => this.engine.ask(name, question, signal))
      .catch((error: unknown) => {
        if (signal.aborted) return;
        handlers.meanwhile?.();
        if (handlers.failed) handlers.failed(error);
        else say("That does not work", sentence(explain(error)), "bad");
      })
      .finally(() => {
        if (!signal.aborted) this.stop();
      });
  }

  /** Reads what the user typed, in a second worker: it neither cancels work nor is cancelled. */
  aside(task: (ask: Ask) => Promise<void>, failed: (error: unknown) => void) {
    const { signal } = new AbortController();
    this.asides++;
    this.markBusy();
    task((name, question) => this.reader.ask(name, question, signal))
      .catch(failed)
      .finally(() => {
        this.asides--;
        this.markBusy();
      });
  }

  private markBusy() {
    document.body.dataset.busy = String(this.running || this.asides > 0);
  }

  private stop() {
    this.controller.abort();
    for (const timer of this.timers) clearTimeout(timer);
    part("working").hidden = this.retry.hidden = true;
    this.running = false;
    this.markBusy();
  }
}
