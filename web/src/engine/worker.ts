// Runs the engine off the page's thread.
import create from "xorboard-engine";
import type { EngineModule } from "xorboard-engine";
import type { Reply, Request } from "./protocol.ts";

const send = (reply: Reply) => {
  postMessage(reply);
};

const loading = create({
  onProgress(progress) {
    send({ progress });
  },
});

/** A grid's cells travel beside the JSON, which holds the place where they start. */
function call(engine: EngineModule, request: Request): Reply {
  const grids: [cells: Int16Array, first: number][] = [];
  let count = 0;
  const json = JSON.stringify(request, (_key, value: unknown) => {
    // JSON would escape half a surrogate pair, and the engine takes Unicode alone.
    if (typeof value === "string") return value.replace(/\p{Surrogate}/gu, "\uFFFD");
    if (!(value instanceof Int16Array)) return value;
    grids.push([value, count]);
    count += value.length;
    return count - value.length;
  });
  const text = new TextEncoder().encode(json);
  // The engine's memory may move at any call, so each view of it is fetched afresh.
  const textRoom = engine._question_text_room(text.length);
  const cellsRoom = engine._question_cells_room(count) / 2;
  engine.HEAPU8.set(text, textRoom);
  for (const [cells, first] of grids) engine.HEAP16.set(cells, cellsRoom + first);

  const answer = engine.UTF8ToString(engine._answer_question());
  const start = engine._answer_cells_start() / 2;
  return JSON.parse(answer, function (this: { rows: number; cols: number }, key, value: unknown) {
    if (key !== "cells") return value;
    const first = start + (value as number);
    return engine.HEAP16.slice(first, first + this.rows * this.cols);
  }) as Reply;
}

onmessage = async ({ data }: MessageEvent<Request>) => {
  try {
    const engine = await loading;
    send({ progress: 0 });
    send(call(engine, data));
  } catch (error) {
    send({ fault: "engine", message: String(error) });
  }
};
