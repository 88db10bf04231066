// Joins the modes, the settings and the address.
import { HOLE, at, placeName } from "./grid.ts";
import { readLink, writeLink } from "./link.ts";
import type { Scene } from "./link.ts";
import { CoinsMode } from "./modes/coins.ts";
import type { Page } from "./modes/page.ts";
import { PlayMode } from "./modes/play.ts";
import { SolveMode } from "./modes/solve.ts";
import { FIRST_BOARD, PRESETS } from "./presets.ts";
import { classic } from "./puzzle.ts";
import type { Puzzle } from "./puzzle.ts";
import { announce } from "./view/answer_card.ts";
import { Choice, button, byId, make, part } from "./view/dom.ts";
import { GridView } from "./view/grid_view.ts";
import { LightsView, lightLook } from "./view/lights_view.ts";
import { setUpPaste } from "./view/paste.ts";
import { Settings } from "./view/settings.ts";
import { Work, explain } from "./work.ts";

/** Safari refuses more than 100 changes of address in 30 seconds. */
const ADDRESS_DELAY_MS = 300;

let mode: Scene["mode"] = "solve";
let addressTimer: number | undefined;
let addressVersion = 0;

const work = new Work();
const page: Page = { work, lights: new LightsView(), changed };
const solve = new SolveMode(page, classic(FIRST_BOARD));
const play = new PlayMode(page, solve.puzzle);
const coins = new CoinsMode(page);
const goalView = new GridView(part("goal-board"), "The goal", () => undefined);
const settings = new Settings(work, solve.puzzle, {
  edit,
  drawGoal(puzzle) {
    enter("solve");
    solve.useTool("goal", puzzle);
  },
});
const modes = new Choice("mode", (chosen) => {
  const { puzzle } = solve;
  if (chosen === "coins") show({ mode: "coins", coins: coins.coins });
  else if (chosen === "solve") show({ mode: "solve", puzzle });
  else {
    enter("play");
    play.newLevel(puzzle);
  }
});

function scene(): Scene {
  if (mode === "coins") return { mode, coins: coins.coins };
  return { mode, puzzle: mode === "play" ? play.puzzle : solve.puzzle };
}

function enter(next: Scene["mode"]) {
  mode = modes.value = next;
  for (const element of document.querySelectorAll<HTMLElement>("[data-modes]")) {
    element.classList.toggle("other-mode", !element.dataset.modes?.includes(mode));
  }
}

function show(next: Scene) {
  enter(next.mode);
  if (next.mode === "coins") coins.open(next.coins);
  else if (next.mode === "play") play.open(next.puzzle);
  else solve.useTool("lights", { ...next.puzzle });
}

function edit(puzzle: Puzzle) {
  if (mode === "play") play.newLevel(puzzle);
  else if (mode === "solve") solve.open(puzzle);
  else solve.puzzle = puzzle;
}

/** A player has to see a drawn goal beside the board. */
function showGoal({ board, goal, states }: Puzzle) {
  part("goal-board").hidden = typeof goal === "string";
  if (typeof goal === "string" || mode !== "play") return;
  const value = (index: number) => (at(board, index) === HOLE ? HOLE : at(goal, index));
  goalView.show({
    ...goal,
    look: (index) => lightLook(placeName(goal, index), value(index), states),
    shade: (index) => (value(index) > 0 ? "lit" : "off"),
  });
}

function holdAddress() {
  clearTimeout(addressTimer);
  addressVersion++;
}

async function writeAddress() {
  holdAddress();
  const version = addressVersion;
  const link = await writeLink(scene());
  if (version === addressVersion) history.replaceState(null, "", `#${link}`);
  return new URL(`#${link}`, location.href).href;
}

function changed() {
  const now = scene();
  if (now.mode !== "coins") {
    settings.show(now.puzzle);
    showGoal(now.puzzle);
  }
  announce("");
  holdAddress();
  addressTimer = window.setTimeout(() => void writeAddress(), ADDRESS_DELAY_MS);
}

/** Opening leaves the address as it is, so that a broken one can be seen and mended. */
function openAddress() {
  const link = location.hash.slice(1);
  const keep = (next: Scene) => {
    show(next);
    holdAddress();
  };
  const cancelled = () => {
    keep(scene());
  };
  holdAddress();
  if (link === "") {
    keep({ mode: "solve", puzzle: classic(FIRST_BOARD) });
    return;
  }
  work.run(
    "Opening the link",
    async (ask) => {
      keep(await readLink(link, ask));
    },
    {
      cancelled,
      failed(error) {
        cancelled();
        announce(`This link does not open: ${explain(error)}`.replace(/(?<![.?])$/, "."), "bad");
      },
    },
  );
}

async function copyLink() {
  const address = await writeAddress();
  try {
    await navigator.clipboard.writeText(address);
    announce("The link to this puzzle is copied.", "good");
  } catch {
    announce("This browser did not allow copying. The address bar holds the link to this puzzle.");
  }
}

for (const { title, note, link } of PRESETS) {
  const preset = make("button", { type: "button" }, title, " ", make("small", {}, note));
  preset.addEventListener("click", () => {
    work.run("Opening the preset", async (ask) => {
      const chosen = await readLink(link, ask);
      if (mode === "play" && chosen.mode !== "coins") play.newLevel(chosen.puzzle);
      else show(chosen);
    });
  });
  part("presets").append(preset);
}

const options = byId("options", HTMLDetailsElement);
options.addEventListener("toggle", () => {
  part("tools").hidden = !options.open;
  if (!options.open && mode === "solve") solve.useTool("lights");
});
button("share", () => void copyLink());
button("notice-close", () => {
  announce("");
});
setUpPaste(
  work,
  () => (mode === "solve" ? solve.puzzle : null),
  (puzzle) => {
    solve.useTool("lights", puzzle);
  },
);
addEventListener("hashchange", openAddress);
enter("solve");
openAddress();
