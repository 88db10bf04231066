// The page's side of the worker. Work is cancelled by ending the worker: telling it would need
// shared memory, and with that headers that a static host may not send.
import { EngineError } from "./protocol.ts";
import type { Answer, Name, Question, Reply, Request } from "./protocol.ts";

/** Most abandoned work ends within this by itself, which is cheaper than a new worker. */
const GRACE_MS = 100;

export class Engine {
  onProgress: (fraction: number) => void = () => undefined;
  onAnswer: () => void = () => undefined;
  private worker: Worker | null = null;
  private loaded = false;
  private idle: Promise<unknown> = Promise.resolve();

  /** Rejects with an EngineError, or with the signal's reason once that is aborted. */
  async ask<N extends Name>(name: N, question: Question<N>, signal: AbortSignal) {
    const turn = this.idle.then(() =>
      signal.aborted ? null : this.exchange({ name, question }, signal),
    );
    this.idle = turn.catch(() => undefined);
    const reply = await turn;
    signal.throwIfAborted();
    if (reply && "answer" in reply) return reply.answer as Answer<N>;
    throw new EngineError(
      reply?.fault ?? "crash",
      reply?.message ?? "it gave no answer",
      reply?.parameters,
    );
  }

  private exchange(request: Request, signal: AbortSignal) {
    return new Promise<Exclude<Reply, { progress: number }> | null>((resolve) => {
      const worker = (this.worker ??= new Worker(new URL("worker.js", import.meta.url)));
      let timer: number | undefined;
      const finish: typeof resolve = (reply) => {
        clearTimeout(timer);
        signal.removeEventListener("abort", abandon);
        resolve(reply);
      };
      const abandon = () => {
        timer = window.setTimeout(() => {
          // A worker that is still loading is not busy, and a new one would load no faster.
          if (!this.loaded) {
            abandon();
            return;
          }
          this.stop();
          finish(null);
        }, GRACE_MS);
      };
      signal.addEventListener("abort", abandon);
      worker.onmessage = ({ data }: MessageEvent<Reply>) => {
        this.loaded = true;
        if ("progress" in data) {
          if (!signal.aborted) this.onProgress(data.progress);
          return;
        }
        if ("answer" in data) this.onAnswer();
        if ("fault" in data && data.fault !== "input" && data.fault !== "limit") this.stop();
        finish(data);
      };
      worker.onerror = () => {
        this.stop();
        finish({ fault: "download", message: "the worker did not start" });
      };
      worker.postMessage(request);
    });
  }

  private stop() {
    this.worker?.terminate();
    this.worker = null;
    this.loaded = false;
  }
}
