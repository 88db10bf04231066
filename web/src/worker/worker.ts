// Runs the package off the page's thread.
import { XorboardError, load } from "xorboard";
import type { Message, Xorboard } from "xorboard";
import { XzReadableStream } from "xz-decompress";
import { wordsOf } from "../words/messages.ts";
import { CALLS } from "./calls.ts";
import { EngineError } from "./protocol.ts";
import type { Reply, Request } from "./protocol.ts";

const send = (reply: Reply) => {
  postMessage(reply);
};

const failing = (fault: "download" | "browser") => (cause: unknown) => {
  throw new EngineError(fault, String(cause));
};

async function download(cache: RequestCache): Promise<ArrayBuffer> {
  const { ok, status, body } = await fetch("engine.xz", { cache });
  if (!ok || !body) throw new Error(`status ${status}`);
  // This fails too where a network's own sign-in page came in its place.
  return new Response(new XzReadableStream(body)).arrayBuffer();
}

// Each release has a folder of its own, so any copy in the cache serves, unless it is of a failure.
const loading = download("force-cache")
  .catch(() => download("reload"))
  .then(
    (wasm) => load({ wasm }).catch(failing("browser")),
    failing("WebAssembly" in self ? "download" : "browser"),
  );

loading.catch(() => undefined); // told with the first question

function call(xb: Xorboard, { name, question }: Request): unknown {
  const notes: string[] = [];
  const callbacks = {
    onNote: (note: Message) => notes.push(wordsOf(note)),
    onProgress(progress: number) {
      send({ progress });
    },
  };
  return CALLS[name]({ xb, callbacks, notes }, question as never);
}

function replyTo(thrown: unknown): Reply {
  if (thrown instanceof EngineError) return { fault: thrown.fault, message: thrown.message };
  if (thrown instanceof XorboardError && (thrown.kind === "input" || thrown.kind === "limit")) {
    const parameters = thrown.parts.flatMap((part) =>
      typeof part === "string" ? [] : [part.parameter],
    );
    return { fault: thrown.kind, message: wordsOf(thrown), parameters };
  }
  return { fault: "crash", message: String(thrown) };
}

onmessage = async ({ data }: MessageEvent<Request>) => {
  try {
    const xb = await loading;
    send({ progress: 0 });
    send({ answer: call(xb, data) });
  } catch (thrown) {
    send(replyTo(thrown));
  }
};
