// A grid of cells for the mouse, touch, the keyboard and screen readers. Of a large grid it shows
// a window, which follows the keyboard, under a picture of the whole.
import { sameSize } from "../grid.ts";
import type { Size } from "../grid.ts";
import { make } from "./dom.ts";
import { Overview } from "./overview.ts";
import type { Shade } from "./overview.ts";

/** Past these, cells are too small to hit or too many to redraw within a frame. */
const MOST_CELLS = 1600;
const LONGEST_SIDE = 64;
const WINDOW_SIDE = 12;
/** More cells than this are drawn more plainly. */
const MOST_ROOMY = 400;

export interface Look {
  /** What a screen reader says. */
  label: string;
  /** Class names, which style.css draws. */
  style: string;
  text?: string;
  /** In the top right corner. */
  badge?: string;
  /** In the top left corner. */
  tag?: string;
}

export interface Picture extends Size {
  look(index: number): Look;
  /** For the picture of the whole. */
  shade?: (index: number) => Shade;
  /** A cell to bring into view. */
  reveal?: number | undefined;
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

  constructor(host: HTMLElement, label: string, onCell: (index: number) => void) {
    this.grid.ariaLabel = label;
    host.append(this.overview.element, this.caption, this.scroller);
    this.overview.element.hidden = this.caption.hidden = true;
    this.grid.addEventListener("click", ({ target }) => {
      const slot = this.cells.findIndex(({ element }) => element.contains(target as Node));
      if (slot < 0 || !this.picture) return;
      const { top, left, cols } = this.window;
      this.moveTo(top + Math.floor(slot / cols), left + (slot % cols));
      onCell(this.cursor.row * this.picture.cols + this.cursor.col);
    });
    this.grid.addEventListener("keydown", (event) => {
      this.onKey(event);
    });
  }

  show(picture: Picture) {
    const { rows, cols, reveal } = picture;
    const windowed = rows * cols > MOST_CELLS || Math.max(rows, cols) > LONGEST_SIDE;
    if (!this.picture || !sameSize(picture, this.picture)) this.build(picture, windowed);
    this.picture = picture;
    this.overview.element.hidden = this.caption.hidden = !windowed;
    if (windowed) this.overview.draw(picture, picture.shade ?? (() => "off"));
    if (reveal === undefined) {
      this.draw();
      return;
    }
    this.moveTo(Math.floor(reveal / cols), reveal % cols);
    // The page itself stays still, so that the control that was used stays under the finger.
    const cell = this.cursorElement();
    if (cell) this.scroller.scrollLeft = cell.offsetLeft - this.scroller.clientWidth / 2;
  }

  private build(size: Size, windowed: boolean) {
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
    this.grid.replaceChildren(...lines);
    this.grid.className = `grid ${rows * cols > MOST_ROOMY ? "dense" : "roomy"}`;
    this.grid.classList.toggle("windowed", windowed);
    this.grid.style.setProperty("--rows", String(rows));
    this.grid.style.setProperty("--cols", String(cols));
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
      const drawn = [look.label, look.style, look.text, look.badge, look.tag, element === focused];
      if (drawn.join("|") === cell.drawn) return;
      cell.drawn = drawn.join("|");
      element.ariaLabel = look.label;
      element.tabIndex = element === focused ? 0 : -1;
      const { text, badge, tag } = look;
      const spans = Object.entries({ text, badge, tag }).flatMap(([className, textContent]) =>
        textContent ? [make("span", { className, textContent })] : [],
      );
      element.className = `cell ${look.style}${spans.length > 0 ? " written" : ""}`;
      if (spans.length > 0 || element.firstChild) element.replaceChildren(...spans);
    });
    this.overview.frame(this.window, picture);
    this.caption.textContent = `Rows ${top + 1}–${top + rows}, columns ${left + 1}–${left + cols}. Pick a spot on the picture, or use the arrow keys, to see more.`;
  }

  private cursorElement(): HTMLButtonElement | undefined {
    const { top, left, cols } = this.window;
    return this.cells[(this.cursor.row - top) * cols + this.cursor.col - left]?.element;
  }

  private moveTo(toRow: number, toCol: number, centre = false) {
    if (!this.picture) return;
    const { picture, window } = this;
    const row = clamp(toRow, 0, picture.rows - 1);
    const col = clamp(toCol, 0, picture.cols - 1);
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
