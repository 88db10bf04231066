// Runs the engine off the page's thread.
import create from "xorboard-engine";
import type { EngineModule } from "xorboard-engine";
import { CALLS } from "./calls.ts";
import type { AskJson } from "./calls.ts";
import { EngineError } from "./protocol.ts";
import type { Json, Reply, Request } from "./protocol.ts";
import { faultOf, reasonOf, wordsOf } from "./wording.ts";
import type { Told } from "./wording.ts";

const send = (reply: Reply) => {
  postMessage(reply);
};

let notes: string[] = [];

const loading = create({
  onProgress(progress) {
    send({ progress });
  },
  onNote(json) {
    notes.push(wordsOf(JSON.parse(json) as Told));
  },
});

function exchange(engine: EngineModule, question: Json): Json {
  // JSON would escape half a surrogate pair, and the engine takes Unicode alone.
  const whole = (_key: string, value: unknown) =>
    typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\uFFFD") : value;
  const text = engine.stringToNewUTF8(JSON.stringify(question, whole));
  const answer = engine.UTF8ToString(engine._ask(text));
  engine._free(text);
  return JSON.parse(answer) as Json;
}

function call(engine: EngineModule, { name, question }: Request): unknown {
  if (name === "ask") return exchange(engine, question as Json);
  const ask: AskJson = (asked) => {
    notes = [];
    const answer = exchange(engine, asked);
    const error = answer.error as Told | undefined;
    if (error) throw new EngineError(faultOf(error), wordsOf(error), reasonOf(error));
    return { answer, notes };
  };
  return CALLS[name](ask, question as never);
}

onmessage = async ({ data }: MessageEvent<Request>) => {
  try {
    const engine = await loading;
    send({ progress: 0 });
    send({ answer: call(engine, data) });
  } catch (thrown) {
    const error =
      thrown instanceof EngineError ? thrown : new EngineError("engine", String(thrown));
    send({ fault: error.fault, message: error.message, reason: error.reason });
  }
};
