import { expect, test } from "@playwright/test";
import { wordsOf } from "../src/words/messages.ts";

const told = { kind: "input", parameter: null, message: "", place: null };

test("a message keeps its words, and takes the page's names for its parameters", () => {
  const typed = "'a the `program`; this the' is no row; set ";
  const parts = [typed, { parameter: "states", value: null }];
  expect(wordsOf({ ...told, parts })).toBe(`${typed}“States”`);
  expect(wordsOf({ ...told, parts: [{ parameter: "skip", value: "1" }] })).toBe(
    "the xorboard program’s --skip 1",
  );
});

test("a message is told apart by its code, whatever its words", () => {
  expect(wordsOf({ ...told, code: "heap_game", parts: ["any words"] })).toContain("“Heaps”");
});
