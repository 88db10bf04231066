// Joins the store, the tabs and what comes from outside: links, pastes and pictures.
import { copyLink, doesNotOpen, openLink, openingJob } from "./address.ts";
import { linkIn, readLink } from "./link/read.ts";
import { Navigation } from "./navigation.ts";
import { keepOffline } from "./offline.ts";
import { PRESETS } from "./puzzle/presets.ts";
import { puzzleOf, setupOf } from "./state/setup.ts";
import type { Setup } from "./state/setup.ts";
import { TAB_NAMES } from "./state/state.ts";
import type { TabName } from "./state/state.ts";
import { Store } from "./state/store.ts";
import { CoinsTab } from "./tabs/coins.ts";
import { HeapsTab } from "./tabs/heaps.ts";
import { PlayTab } from "./tabs/play.ts";
import { SolveTab } from "./tabs/solve.ts";
import type { Page } from "./tabs/tab.ts";
import { announce, bringBoardIntoView, instruct, say, tellRules } from "./view/answer_card.ts";
import { showByHand } from "./dialogs/by_hand.ts";
import { Choice, button, enable, keepingFocus, make, part } from "./view/dom.ts";
import { ignoreDoubleTaps } from "./view/double_tap.ts";
import { LightsView } from "./view/lights_view.ts";
import { PasteDialog } from "./dialogs/paste.ts";
import type { Pasted } from "./dialogs/paste.ts";
import { PictureDialog } from "./dialogs/picture.ts";
import { askUser } from "./dialogs/question.ts";
import { Settings } from "./view/settings.ts";
import { TeachDialog } from "./dialogs/teach.ts";
import { failureLine, isPassing } from "./words/failures.ts";
import { sentence } from "./words/plain.ts";
import { Work } from "./work.ts";

let shownTab: TabName | null = null;
let opening = false;
let warned = false;

const work = new Work();
const store = new Store({
  changed() {
    navigation.update();
    show();
  },
  unsaved() {
    if (warned) return;
    warned = true;
    const words =
      "This browser has no room to store this puzzle for your next visit. Copy its link to keep it.";
    queueMicrotask(() => {
      announce(words);
    });
  },
});
const navigation = new Navigation(store, (link) => {
  // What was there before must not pass for the link's puzzle.
  opening = true;
  shownTab = null;
  document.body.classList.add("opening");
  instruct("");
  tellRules("");
  say({ headline: "Opening the link…" });
  work.run(openingJob(store, link, show));
});
const teachDialog = new TeachDialog(edit);
const settings = new Settings({
  edit,
  drawFrom,
  teach(index) {
    teachDialog.open(store.values.solve.setup, index);
  },
});
const page: Page = { store, work, settings, lights: new LightsView() };
const tabs = {
  solve: new SolveTab(page),
  play: new PlayTab(page),
  coins: new CoinsTab(page),
  heaps: new HeapsTab(page),
};
const tabChoice = new Choice("mode", (chosen) => {
  if (chosen === "play") store.amend("play", tabs.play.onEntry());
  else store.show(chosen as TabName);
});
const pasteDialog = new PasteDialog();
const pictureDialog = new PictureDialog(work, async (puzzle) => {
  const isTaken = await tabs.solve.bring(puzzle, true);
  if (isTaken) bringBoardIntoView();
  return isTaken;
});

const lightsTab = () => tabs[store.tab === "play" ? "play" : "solve"];
const solveStates = () => puzzleOf(store.values.solve.setup).states;

function show() {
  const { tab } = store;
  opening = false;
  keepingFocus(() => {
    document.body.classList.remove("opening");
    announce("");
    tabChoice.value = tab;
    enable(`undo-${tab}`, store.canUndo);
    for (const element of document.querySelectorAll<HTMLElement>("[data-modes]")) {
      element.classList.toggle("other-mode", !element.dataset.modes?.includes(tab));
    }
    if (tab !== shownTab) say({ headline: "" });
    const job = tabs[tab].show();
    // Within a tab the last picture may stand for a blink, but not another tab's.
    if (tab !== shownTab) job?.meanwhile?.();
    shownTab = tab;
    work.run(job);
  });
}

function edit(change: (setup: Setup) => Setup, field?: string) {
  lightsTab().edit(change, field);
}

function drawFrom(name: string) {
  const { tab } = store;
  const fill = async () => {
    const { weights } = await work.aside((ask) => ask("stencil", { name }));
    if (!weights || store.tab !== tab || (tab !== "solve" && tab !== "play")) return;
    const value = store.values[tab];
    const setup = { ...value.setup, stencil: weights };
    if (!value.setup.stencil)
      store.amend(tab, { ...value, setup, ...(tab === "solve" && { walk: null }) });
  };
  fill().catch(() => undefined); // the pattern then starts as a plus
}

async function openPreset(link: string) {
  const scene = await work.aside((ask) => readLink(link, ask));
  if (scene.mode !== "solve") return;
  if (store.tab === "play") edit(() => setupOf(scene.puzzle));
  else tabs.solve.open(setupOf(scene.puzzle), "lights");
  bringBoardIntoView();
}

async function takePasted(pasted: Pasted): Promise<boolean> {
  const link = linkIn(pasted.text);
  if (link !== null) {
    await work
      .aside((ask) => openLink(store, link, ask))
      .catch((error: unknown) => {
        throw isPassing(error) ? error : new Error(doesNotOpen(error));
      });
    bringBoardIntoView();
    return true;
  }
  const notes = await tabs[store.tab === "coins" ? "coins" : "solve"].paste(pasted);
  if (!notes) return false;
  bringBoardIntoView();
  announce(notes.map(sentence).join(" "));
  return true;
}

function paste(text?: string) {
  pasteDialog.open({ coins: store.tab === "coins", take: takePasted }, text);
}

/** Takes what was pasted or dropped on the page itself. Gives whether it was of any use. */
function receive(data: DataTransfer | null, target: EventTarget | null): boolean {
  const [file] = data?.files ?? [];
  const text = data?.getData("text/plain") ?? "";
  const inField =
    target instanceof Element &&
    target.matches("textarea, input:not([type=radio], [type=checkbox])");
  // A spreadsheet's cells come as text and as a picture of them. A copied picture may come with its name.
  const isPicture = file?.type.startsWith("image/") && !/[\t\n]/.test(text.trim());
  if (file && isPicture) pictureDialog.open(solveStates(), file);
  else if (inField || document.querySelector("dialog[open]")) return false;
  else if (text && (store.tab !== "heaps" || linkIn(text) !== null)) paste(text);
  else if (file) void file.text().then(paste);
  else return false;
  return true;
}

for (const { title, note, link } of PRESETS) {
  const preset = make("button", { type: "button" }, title, " ", make("small", {}, note));
  preset.addEventListener("click", () => {
    openPreset(link).catch((error: unknown) => {
      announce(failureLine(error), "bad");
    });
  });
  part("presets").append(preset);
}

for (const tab of TAB_NAMES) {
  const allowed = () =>
    askUser("That ends the game that you are in", [{ title: "End it, and undo", value: true }]);
  button(`undo-${tab}`, () => void store.undo(tab, allowed));
}
for (const close of document.querySelectorAll("dialog .close")) {
  close.addEventListener("click", () => close.closest("dialog")?.close());
}
button("share", () => void copyLink(store, work, () => opening));
button("share-moves", () => void copyLink(store, work, () => opening, true));
button("by-hand", () => {
  const puzzle = lightsTab().puzzle();
  if (puzzle) void showByHand(work, puzzle);
  else announce("There is no puzzle to explain yet.");
});
button("paste", () => {
  paste();
});
button("paste-coins", () => {
  paste();
});
button("picture", () => {
  pictureDialog.open(solveStates());
});
button("notice-close", () => {
  announce("");
});
addEventListener("focusout", () => {
  store.endTyping();
});
addEventListener("paste", (event) => {
  if (receive(event.clipboardData, event.target)) event.preventDefault();
});
addEventListener("dragover", (event) => {
  event.preventDefault();
});
addEventListener("drop", (event) => {
  // A browser would leave the page to show any file that is dropped.
  if (receive(event.dataTransfer, event.target) || event.dataTransfer?.files.length)
    event.preventDefault();
});
ignoreDoubleTaps();
navigation.start();
void keepOffline(work);
