// Links that come in, and the link that goes out.
import { readLink } from "./link/read.ts";
import { packedLink, textOf } from "./link/write.ts";
import type { Scene } from "./link/write.ts";
import { movesOf } from "./puzzle/presses.ts";
import { pressSize } from "./puzzle/puzzle.ts";
import { sceneOf, withScene, withoutMoves } from "./state/state.ts";
import { progressOf } from "./state/steps.ts";
import type { Store } from "./state/store.ts";
import { announce } from "./view/answer_card.ts";
import { failureLine, isPassing, reasonOf } from "./words/failures.ts";
import { sentence } from "./words/plain.ts";
import type { Job, Work } from "./work.ts";
import type { Ask } from "./worker/protocol.ts";

export const doesNotOpen = (error: unknown) =>
  sentence(`This link does not open: ${reasonOf(error)}`);

/** People come back by a bookmark, so a link to what they are in the middle of keeps their place. */
async function isUnderWay({ values }: Store, scene: Scene, ask: Ask): Promise<boolean> {
  const shown = sceneOf(scene.mode, values[scene.mode]);
  if (!shown || textOf(withoutMoves(shown)) !== textOf(scene)) return false;
  const { walk } = values.solve;
  if (shown.mode === "solve") return Boolean(walk?.done.length && progressOf(walk).next);
  if (shown.mode !== "play") return true;
  const moves = movesOf(pressSize(shown.puzzle), shown.moves);
  return !(await ask("apply", { puzzle: shown.puzzle, moves })).solved;
}

export async function openLink(store: Store, link: string, ask: Ask) {
  const scene = await readLink(link, ask);
  if (await isUnderWay(store, scene, ask)) store.show(scene.mode);
  else store.edit(scene.mode, withScene(store.values, scene));
}

/** A link that does not open stays in the address, where it can be seen and mended. */
export function openingJob(store: Store, link: string, showLast: () => void): Job {
  return {
    doing: "Opening the link",
    task: (ask) => openLink(store, link, ask),
    cancelled: showLast,
    refused(error) {
      showLast();
      announce(doesNotOpen(error), "bad");
    },
  };
}

/** It waits for a level that is being made, and opens the link once, to be sure that it does. */
async function addressOfScreen(
  store: Store,
  work: Work,
  opening: () => boolean,
  withMoves: boolean,
): Promise<string> {
  const scene = () => sceneOf(store.tab, store.values[store.tab]);
  if (opening() || !scene()) await work.finished();
  const shown = opening() ? null : scene();
  if (!shown) throw new Error("it has a mistyped field, or is not ready");
  const link = await packedLink(withMoves ? shown : withoutMoves(shown));
  await work.aside((ask) => readLink(link, ask));
  return new URL(`#${link}`, location.href).href;
}

export async function copyLink(
  store: Store,
  work: Work,
  opening: () => boolean,
  withMoves = false,
) {
  const address = addressOfScreen(store, work, opening, withMoves);
  const text = address.then((href) => new Blob([href], { type: "text/plain" }));
  text.catch(() => undefined); // told below
  // Safari allows only a write that begins within the tap. Firefox before 127 has only writeText.
  const copied = (async () => {
    if (!("ClipboardItem" in window)) await navigator.clipboard.writeText(await address);
    else await navigator.clipboard.write([new ClipboardItem({ "text/plain": text })]);
  })().then(
    () => true,
    () => false,
  );
  try {
    await address;
  } catch (error) {
    announce(
      isPassing(error)
        ? failureLine(error)
        : sentence(`This puzzle has no link yet: ${reasonOf(error)}`),
      "bad",
    );
    return;
  }
  if (await copied) announce("The link to this puzzle is copied.", "good");
  else if (withMoves) announce(`This browser did not allow copying. The link is ${await address}`);
  else
    announce("This browser did not allow copying. The address bar holds the link to this puzzle.");
}
