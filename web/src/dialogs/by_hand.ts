// The dialog with a method by which a person can solve the puzzle on show.
import type { Passage } from "xorboard";
import { isOrdered, shapeOf } from "../puzzle/puzzle.ts";
import type { Puzzle, Shape } from "../puzzle/puzzle.ts";
import { failureLine } from "../words/failures.ts";
import { describeRules } from "../words/lights.ts";
import type { Work } from "../work.ts";
import { byId, make, part } from "../view/dom.ts";

type Figure = Passage["figures"][number];

/** The method speaks of rows and columns, as its pictures show them. */
const IN_PICTURES: Partial<Record<Shape, string>> = {
  hexagons:
    "The pictures slide the rows into a grid. The cell below a hexagon is the one below it and to the left.",
  triangles: "The pictures show each triangle as a square, in its row.",
  cube: "The pictures show the net of the cube, and count its rows and columns right through.",
};

const NO_METHOD =
  "Where the order of the presses matters, no sweep and table solve every board. Solve gives the steps for one.";

let asked = 0;

function cellsOf({ cols, cells }: Figure): HTMLElement {
  const spans = cells.map(([text, lit]) =>
    make("span", { className: text === "" ? "none" : lit ? "on" : "" }, text),
  );
  const grid = make("div", { className: "sketch" }, ...spans);
  grid.style.gridTemplateColumns = `repeat(${cols}, auto)`;
  return grid;
}

function tableOf(figures: Figure[]): HTMLElement {
  const table = make("table");
  for (let first = 0; first < figures.length; first += 2) {
    const entries = figures
      .slice(first, first + 2)
      .map((figure) => make(first === 0 ? "th" : "td", {}, cellsOf(figure), figure.words));
    table.insertRow().append(...entries);
  }
  return table;
}

function elementOf({ kind, figures }: Passage): HTMLElement {
  const words = figures.map((figure) => figure.words);
  if (kind === "heading") return make("h3", {}, ...words);
  if (kind === "paragraph") return make("p", {}, ...words);
  if (kind === "list") return make("ol", {}, ...words.map((item) => make("li", {}, item)));
  const parts =
    kind === "table"
      ? [tableOf(figures)]
      : figures.map((own) => make("figure", {}, make("figcaption", {}, own.words), cellsOf(own)));
  return make("div", { className: "figures", tabIndex: 0 }, ...parts);
}

export async function showByHand(work: Work, puzzle: Puzzle) {
  const own = ++asked;
  const lead = [describeRules(puzzle), IN_PICTURES[shapeOf(puzzle)]].filter(Boolean).join(" ");
  const show = (...parts: HTMLElement[]) => {
    if (own === asked)
      part("method").replaceChildren(make("p", { className: "note" }, lead), ...parts);
  };
  show(make("p", {}, isOrdered(puzzle) ? NO_METHOD : "Working it out…"));
  byId("method-dialog", HTMLDialogElement).showModal();
  if (isOrdered(puzzle)) return;
  try {
    const { passages } = await work.aside((ask) => ask("explain", { puzzle }));
    show(...passages.map(elementOf));
  } catch (error) {
    show(make("p", { className: "fault" }, failureLine(error)));
  }
}
