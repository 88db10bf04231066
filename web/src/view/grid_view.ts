// A grid of cells for the mouse, touch, the keyboard and screen readers. Of a large grid it shows
// a window, which follows the keyboard, under a picture of the whole.
import { sameSize } from "../puzzle/grid.ts";
import type { Size } from "../puzzle/grid.ts";
import { make } from "./dom.ts";
import { Overview } from "./overview.ts";
import type { Shade } from "./overview.ts";
import { scrollCue } from "./scroll_cue.ts";

/** Past these, cells are too small to hit or too many to redraw within a frame. */
const MOST_CELLS = 1600;
const LONGEST_SIDE = 64;
const WINDOW_SIDE = 12;
/** More cells than this are drawn more plainly. */
const MOST_ROOMY = 400;

export interface Look {
  /** What a screen reader says. */
  label: string;
  /** Class names, which cells.css draws. */
  style: string;
  text?: string;
  /** In the top right corner. */
  badge?: string;
  /** In the top left corner. */
  tag?: string;
  /** Above the cell. */
  title?: string;
}

export type Tile = "squares" | "hexagons" | "triangles";

export interface Picture extends Size {
  tile?: Tile;
  /** Whether a cell goes through more than two values. */
  cycling?: boolean;
  /** In a solid, how many its rows make. */
  layers?: number | undefined;
  /** How its cells lie, if not in plain rows. */
  layout?: "faces" | "outlined" | "titled" | undefined;
  look(index: number): Look;
  /** Whether a cell is no part of the shape. */
  outside?: (index: number) => boolean;
  /** For the picture of the whole. */
  shade?: (index: number) => Shade;
  /** Cells to bring into view: all if they fit, and else the first. */
  reveal?: readonly number[];
  /** Whether the keyboard's place stays, where they can be revealed without moving it. */
  keepsCursor?: boolean | undefined;
}

/** A grid's size with a cell's inner circle as the unit, and how its layers lie beside each other. */
function spanOf({ tile, layout }: Picture, { rows, cols }: Size, layers?: number) {
  const half = Math.sqrt(3) / 2;
  const flat = { width: cols, height: rows, across: 1, titles: 0 };
  const slant = layout === "outlined" ? 0 : (rows - 1) / 2;
  if (layout === "faces") return { ...flat, across: 4, titles: 3 };
  if (tile === "hexagons") return { ...flat, width: cols + slant, height: (rows + 1 / 3) * half };
  if (tile === "triangles") return { ...flat, width: (cols + 1) * half, height: 1.5 * rows };
  if (!layers) return flat;
  const across = Math.min(layers, Math.ceil(Math.sqrt(rows / cols)));
  const titles = Math.ceil(layers / across);
  return { width: across * cols, height: (titles * rows) / layers, across, titles };
}

const clamp = (value: number, least: number, most: number) =>
  Math.max(least, Math.min(most, value));

export class GridView {
  private readonly grid = make("div", { className: "grid", role: "grid" });
  private readonly scroller = make("div", { className: "scroller" }, this.grid);
  private readonly caption = make("p", { className: "note window-note" });
  private readonly overview = new Overview((row, col) => {
    this.moveTo(row, col, true);
  });
  private picture: Picture | null = null;
  private cells: { element: HTMLButtonElement; drawn: string }[] = [];
  private window = { top: 0, left: 0, rows: 0, cols: 0 };
  /** The cell that takes the keyboard's focus. */
  private cursor = { row: 0, col: 0 };
  private revealed = "";

  constructor(host: HTMLElement, label: string, onCell: (index: number) => void) {
    this.grid.setAttribute("aria-label", label);
    const cue = scrollCue(this.scroller, this.grid);
    host.append(this.overview.element, this.caption, this.scroller, cue);
    this.overview.element.hidden = this.caption.hidden = true;
    this.grid.addEventListener("click", ({ target }) => {
      const slot = this.cells.findIndex(({ element }) => element.contains(target as Node));
      if (slot < 0 || !this.picture) return;
      const { top, left, cols } = this.window;
      this.moveTo(top + Math.floor(slot / cols), left + (slot % cols));
      // Safari gives a button no focus when it is tapped.
      this.cursorElement()?.focus({ preventScroll: true });
      onCell(this.cursor.row * this.picture.cols + this.cursor.col);
    });
    this.grid.addEventListener("keydown", (event) => {
      this.onKey(event);
    });
  }

  show(picture: Picture) {
    const { rows, cols, reveal = [], tile = "squares" } = picture;
    const windowed = rows * cols > MOST_CELLS || Math.max(rows, cols) > LONGEST_SIDE;
    const focused = this.grid.contains(document.activeElement);
    const isAsBefore =
      this.picture && sameSize(picture, this.picture) && picture.layers === this.picture.layers;
    if (!isAsBefore) this.build(picture, windowed);
    this.picture = picture;
    const layers = windowed ? undefined : picture.layers;
    const density = this.cells.length > MOST_ROOMY ? "dense" : "roomy";
    const layout = windowed ? undefined : picture.layout;
    this.grid.className = `grid ${density} ${tile} ${layout ?? ""}`;
    this.grid.classList.toggle("windowed", windowed);
    this.grid.classList.toggle("cycling", picture.cycling === true);
    this.grid.classList.toggle("layered", layers !== undefined);
    for (const [name, value] of Object.entries(
      spanOf({ ...picture, layout }, this.window, layers),
    )) {
      this.grid.style.setProperty(`--${name}`, String(value));
    }
    this.overview.element.hidden = this.caption.hidden = !windowed;
    if (windowed) this.overview.draw(picture, picture.shade ?? (() => "off"));
    const [first] = reveal;
    const { row, col } = this.cursor;
    if (first === undefined || String(reveal) === this.revealed) this.moveTo(row, col);
    else {
      if (picture.keepsCursor && !windowed) this.moveTo(row, col);
      else this.moveTo(Math.floor(first / cols), first % cols);
      this.scrollTo(reveal);
    }
    this.revealed = String(reveal);
    if (focused) this.cursorElement()?.focus({ preventScroll: true });
  }

  /** The page itself stays still, so that the control that was used stays under the finger. */
  private scrollTo(indices: readonly number[]) {
    const { scroller, picture } = this;
    const cols = picture?.cols ?? 1;
    const cells = indices.flatMap(
      (index) => this.elementAt(Math.floor(index / cols), index % cols) ?? [],
    );
    const start = (starts: number[], side: number, room: number, old: number) => {
      const [least, most] = [Math.min(...starts), Math.max(...starts) + side];
      if (least >= old && most <= old + room) return old;
      return most - least <= room ? (least + most - room) / 2 : (starts[0] ?? 0) - side;
    };
    const { offsetWidth = 0, offsetHeight = 0 } = cells[0] ?? {};
    scroller.scrollTo(
      start(
        cells.map((cell) => cell.offsetLeft),
        offsetWidth,
        scroller.clientWidth,
        scroller.scrollLeft,
      ),
      start(
        cells.map((cell) => cell.offsetTop),
        offsetHeight,
        scroller.clientHeight,
        scroller.scrollTop,
      ),
    );
  }

  private build(size: Picture, windowed: boolean) {
    const rows = windowed ? Math.min(size.rows, WINDOW_SIDE) : size.rows;
    const cols = windowed ? Math.min(size.cols, WINDOW_SIDE) : size.cols;
    this.window = { top: 0, left: 0, rows, cols };
    this.cursor = { row: 0, col: 0 };
    this.cells = Array.from({ length: rows * cols }, () => ({
      element: make("button", { type: "button", role: "gridcell", tabIndex: -1 }),
      drawn: "",
    }));
    const lines = Array.from({ length: rows }, (_, row) => {
      const line = this.cells.slice(row * cols, (row + 1) * cols).map(({ element }) => element);
      return make("div", { role: "row" }, ...line);
    });
    lines.forEach((line, row) => {
      line.style.setProperty("--rows-below", String(rows - 1 - row));
    });
    const layers = windowed ? 0 : (size.layers ?? 0);
    const groups = Array.from({ length: layers }, (_, layer) => {
      const own = lines.slice((layer * rows) / layers, ((layer + 1) * rows) / layers);
      const group = make("div", { role: "rowgroup" }, ...own);
      group.dataset.title = `Layer ${layer + 1}`;
      return group;
    });
    this.grid.replaceChildren(...(layers > 0 ? groups : lines));
    this.revealed = "";
  }

  private draw() {
    const { picture } = this;
    if (!picture) return;
    const { top, left, rows, cols } = this.window;
    const focused = this.cursorElement();
    this.cells.forEach((cell, slot) => {
      const look = picture.look(
        (top + Math.floor(slot / cols)) * picture.cols + left + (slot % cols),
      );
      const { element } = cell;
      const { label, style, text, badge, tag, title } = look;
      const drawn = [label, style, text, badge, tag, title, element === focused];
      if (drawn.join("|") === cell.drawn) return;
      cell.drawn = drawn.join("|");
      element.setAttribute("aria-label", label);
      element.tabIndex = element === focused ? 0 : -1;
      const spans = Object.entries({ text, badge, tag, title }).flatMap(
        ([className, textContent]) =>
          textContent ? [make("span", { className, textContent })] : [],
      );
      element.className = `cell ${style}${spans.length > 0 ? " written" : ""}`;
      if (spans.length > 0 || element.firstChild) element.replaceChildren(...spans);
    });
    this.overview.frame(this.window, picture);
    this.caption.textContent = `Rows ${top + 1}–${top + rows}, columns ${left + 1}–${left + cols}. Pick a spot above.`;
  }

  private elementAt(row: number, col: number): HTMLButtonElement | undefined {
    const { top, left, cols } = this.window;
    return col < left || col >= left + cols
      ? undefined
      : this.cells[(row - top) * cols + col - left]?.element;
  }

  private cursorElement(): HTMLButtonElement | undefined {
    return this.elementAt(this.cursor.row, this.cursor.col);
  }

  private moveTo(toRow: number, toCol: number, centre = false) {
    if (!this.picture) return;
    const { picture, window } = this;
    const row = clamp(toRow, 0, picture.rows - 1);
    let col = clamp(toCol, 0, picture.cols - 1);
    // The first column of a cube's front, and the middle of an outline, lie within every row.
    const inside = picture.layout === "faces" ? picture.cols / 4 : picture.cols >> 1;
    while (col !== inside && picture.outside?.(row * picture.cols + col))
      col += Math.sign(inside - col);
    const start = (old: number, place: number, side: number, whole: number) =>
      clamp(centre ? place - (side >> 1) : clamp(old, place - side + 1, place), 0, whole - side);
    this.cursor = { row, col };
    window.top = start(window.top, row, window.rows, picture.rows);
    window.left = start(window.left, col, window.cols, picture.cols);
    this.draw();
  }

  private onKey(event: KeyboardEvent) {
    if (event.altKey || event.metaKey) return;
    const { row, col } = this.cursor;
    const targets: Record<string, [number, number]> = {
      ArrowUp: [row - 1, col],
      ArrowDown: [row + 1, col],
      ArrowLeft: [row, col - 1],
      ArrowRight: [row, col + 1],
      PageUp: [row - WINDOW_SIDE, col],
      PageDown: [row + WINDOW_SIDE, col],
      Home: [event.ctrlKey ? 0 : row, 0],
      End: [event.ctrlKey ? Infinity : row, Infinity],
    };
    const target = targets[event.key];
    if (!target) return;
    event.preventDefault();
    this.moveTo(...target);
    this.cursorElement()?.focus();
  }
}
