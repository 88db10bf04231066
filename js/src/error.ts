import type { Message } from "./types.ts";

/** A question that has no answer. `message` is a sentence for a person. */
export class XorboardError extends Error implements Message {
  override readonly name = "XorboardError";
  /** "input" or "limit"; "internal" would be a bug in xorboard. */
  readonly kind: string;
  readonly code: string | undefined;
  readonly parameter: Message["parameter"];
  readonly place: Message["place"];
  readonly parts: Message["parts"];

  constructor(told: Pick<Message, "kind" | "message"> & Partial<Message>) {
    super(told.message);
    this.kind = told.kind;
    this.code = told.code;
    this.parameter = told.parameter ?? null;
    this.place = told.place ?? null;
    this.parts = told.parts ?? [told.message];
  }
}
