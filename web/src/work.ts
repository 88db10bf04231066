// The one piece of work that the engine does for the page. New work cancels the old.
import { say, showProgress, showWorking } from "./view/answer_card.ts";
import { button, keepingFocus, part } from "./view/dom.ts";
import { failureOf, isPassing } from "./words/failures.ts";
import { Engine } from "./worker/client.ts";
import type { Ask } from "./worker/protocol.ts";

/** Shorter work shows no bar, which would only flicker. */
const PATIENCE_MS = 200;
/** Nor does work of a few frames show a board without its answer. */
const BLINK_MS = 50;
const TICK_MS = 100;

export interface Job {
  doing: string;
  /** It ends at its first question after other work has begun. */
  task(ask: Ask): Promise<void>;
  /** If the work fails, or is not over at once. */
  meanwhile?(): void;
  /** For a refusal, in place of a message on the answer card. */
  refused?(error: unknown): void;
  /** After the user cancels, in place of an offer to try again. */
  cancelled?(): void;
  /** For a search, whose bar follows the clock: the engine's own begins anew with each phase. */
  seconds?: number;
}

export class Work {
  private readonly engine = new Engine();
  private readonly reader = new Engine();
  private controller = new AbortController();
  private timers: number[] = [];
  /** The last that began. */
  private job: Job | null = null;
  private running = false;
  private asides = 0;
  private waiting: (() => void)[] = [];
  /** Resolves at the engine's first answer, by when it has downloaded whole. */
  readonly answered = new Promise<void>((resolve) => {
    this.engine.onAnswer = this.reader.onAnswer = resolve;
  });
  private readonly retry = button("retry", () => {
    this.run(this.job);
  });

  constructor() {
    this.engine.onProgress = (fraction) => {
      if (fraction > 0 && !this.job?.seconds) showProgress(fraction);
    };
    button("cancel", () => {
      this.stop();
      if (this.job?.cancelled) this.job.cancelled();
      else this.offerRetry("Cancelled", "Change the puzzle, or try again.");
    });
  }

  /** Null only cancels. */
  run(job: Job | null) {
    this.controller.abort();
    this.job = job;
    this.running = job !== null;
    this.tidy();
    if (!job) return;
    this.controller = new AbortController();
    const { signal } = this.controller;
    const start = performance.now();
    this.timers = [
      window.setTimeout(() => {
        keepingFocus(() => job.meanwhile?.());
      }, BLINK_MS),
      window.setTimeout(() => {
        showWorking(`${job.doing}…`);
      }, PATIENCE_MS),
      window.setInterval(() => {
        if (job.seconds) showProgress((performance.now() - start) / 1000 / job.seconds);
      }, TICK_MS),
    ];
    job
      .task((name, question) => this.engine.ask(name, question, signal))
      .catch((error: unknown) => {
        if (signal.aborted) return;
        this.stop();
        job.meanwhile?.();
        if (isPassing(error)) this.offerRetry(...failureOf(error));
        else if (job.refused) job.refused(error);
        else say({ headline: failureOf(error)[0], line: failureOf(error)[1], tone: "bad" });
      })
      .finally(() => {
        if (!signal.aborted) this.stop();
      });
  }

  /** Reads what the user brought, in a second worker: it neither cancels work nor is cancelled. */
  async aside<T>(task: (ask: Ask) => Promise<T>): Promise<T> {
    const { signal } = new AbortController();
    this.asides++;
    this.markBusy();
    try {
      return await task((name, question) => this.reader.ask(name, question, signal));
    } finally {
      // Later, so that the caller can first begin the work that follows.
      setTimeout(() => {
        this.asides--;
        this.markBusy();
      });
    }
  }

  /** Resolves once no work is running. */
  async finished() {
    while (this.running) await new Promise<void>((resolve) => this.waiting.push(resolve));
  }

  private offerRetry(headline: string, line: string) {
    say({ headline, line, tone: "bad" });
    this.retry.hidden = false;
    if (document.activeElement === part("answer")) this.retry.focus();
  }

  private markBusy() {
    document.body.dataset.busy = String(this.running || this.asides > 0);
  }

  private stop() {
    this.controller.abort();
    this.running = false;
    this.tidy();
  }

  private tidy() {
    for (const timer of this.timers) clearTimeout(timer);
    keepingFocus(() => {
      showWorking(null);
      this.retry.hidden = true;
    });
    this.markBusy();
    for (const resolve of this.waiting.splice(0)) resolve();
  }
}
