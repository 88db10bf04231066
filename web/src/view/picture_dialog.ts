// The dialog that reads a board from a screenshot. The picture stays in this page's memory.
import { at } from "../grid.ts";
import {
  boardOf,
  readScreenshot,
  withChoicesOf,
  withNextForColor,
  withNextInCell,
} from "../screenshot.ts";
import type { Reading } from "../screenshot.ts";
import type { Brought } from "../state/edits.ts";
import { faultsOf, withTyped } from "../state/numbers.ts";
import type { Typos } from "../state/numbers.ts";
import { failureLine } from "../words/failures.ts";
import { placeName } from "../words/lights.ts";
import { counted } from "../words/plain.ts";
import type { Work } from "../work.ts";
import { button, byId, enable, input, make, part, put } from "./dom.ts";
import { Field } from "./field.ts";
import { Frame, WHOLE } from "./frame.ts";
import { GridView } from "./grid_view.ts";
import { lightLook } from "./lights_view.ts";

/** A photograph is scaled down to this side, which a phone's canvas can hold. */
const LONGEST_PIXELS = 2048;
const LIMITS = {
  rows: { least: 1, most: 200 },
  cols: { least: 1, most: 200 },
  states: { least: 2, most: 16 },
};
const NAMES = ["rows", "cols", "states"] as const;

export type PictureNumbers = Record<(typeof NAMES)[number], number>;

export class PictureDialog {
  private readonly dialog = byId("picture-dialog", HTMLDialogElement);
  private readonly canvas = byId("picture-canvas", HTMLCanvasElement);
  private readonly work: Work;
  private numbers: PictureNumbers & { typos: Typos } = { rows: 5, cols: 5, states: 2, typos: {} };
  private hasPicture = false;
  private reading: Reading | null = null;
  /** The last reading of this picture for each size and states, with the newest last. */
  private readonly earlier = new Map<string, Reading>();
  private reads = 0;
  private readonly frame = new Frame(part("picture-area"), () => void this.read());
  private readonly fields = NAMES.map(
    (name) =>
      new Field(`picture-${name}`, (text) => {
        this.numbers = withTyped(this.numbers, name, text, LIMITS[name]);
        void this.read();
      }),
  );
  private readonly board = new GridView(part("picture-board"), "What was read", (index) => {
    if (this.reading) this.show(withNextInCell(this.reading, index, this.numbers.states));
  });

  constructor(work: Work, use: (brought: Brought) => void) {
    this.work = work;
    const file = input("picture-file");
    file.addEventListener("change", () => {
      if (file.files?.[0]) void this.load(file.files[0]);
      file.value = "";
    });
    button("picture-choose", () => {
      file.click();
    });
    button("picture-close", () => {
      this.dialog.close();
    });
    button("picture-use", () => {
      if (!this.reading) return;
      this.dialog.close();
      use({ board: boardOf(this.reading), states: this.numbers.states, squares: true });
    });
  }

  /** `start` serves until there is a picture. After that the next is likely of the same game. */
  open(start: PictureNumbers, picture?: Blob) {
    if (!this.hasPicture) {
      for (const name of NAMES) this.numbers[name] = Math.min(start[name], LIMITS[name].most);
    }
    if (!this.dialog.open) this.dialog.showModal();
    if (picture) void this.load(picture);
  }

  private load(file: Blob) {
    return this.work.aside(async () => {
      const image = await createImageBitmap(file).catch(() => null);
      put(
        "picture-fault",
        image ? "" : "This browser cannot open that file as a picture. Try a PNG or a JPEG.",
      );
      if (!image) return;
      const scale = Math.min(1, LONGEST_PIXELS / Math.max(image.width, image.height));
      const [width, height] = [Math.ceil(image.width * scale), Math.ceil(image.height * scale)];
      const likeLast =
        this.hasPicture && width === this.canvas.width && height === this.canvas.height;
      Object.assign(this.canvas, { width, height });
      this.context()?.drawImage(image, 0, 0, width, height);
      image.close();
      part("picture-area").style.setProperty("--aspect", String(width / height));
      part("picture-work").hidden = false;
      this.hasPicture = true;
      this.earlier.clear();
      if (!likeLast) this.frame.show(WHOLE);
      await this.read();
    });
  }

  private key(): string {
    return NAMES.map((name) => this.numbers[name]).join(" ");
  }

  private context() {
    return this.canvas.getContext("2d", { willReadFrequently: true });
  }

  private pixels(): ImageData | undefined {
    const { left, top, right, bottom } = this.frame.edges;
    const { width, height } = this.canvas;
    const side = (fraction: number, whole: number) => Math.max(1, Math.round(fraction * whole));
    return this.context()?.getImageData(
      Math.round(left * width),
      Math.round(top * height),
      side(right - left, width),
      side(bottom - top, height),
    );
  }

  private async read() {
    const read = ++this.reads;
    const { rows, cols, states, typos } = this.numbers;
    const faults = faultsOf(typos, NAMES, LIMITS);
    NAMES.forEach((name, index) =>
      this.fields[index]?.show(typos[name] ?? this.numbers[name], faults.get(name)),
    );
    this.frame.divide(rows, cols);
    this.reading = null;
    enable("picture-use", false);
    try {
      const picture = this.pixels();
      if (!picture || faults.size > 0) throw new Error("mend the marked field");
      if (picture.width < cols || picture.height < rows)
        throw new Error("the frame is too small for so many cells");
      const reading = await this.work.aside((ask) =>
        readScreenshot(ask, picture, { rows, cols }, states),
      );
      if (read !== this.reads) return;
      const last = [...this.earlier].filter(([key]) => key.endsWith(` ${states}`)).at(-1)?.[1];
      this.show(withChoicesOf(reading, this.earlier.get(this.key()), last));
    } catch (error) {
      if (read !== this.reads) return;
      part("picture-result").hidden = true;
      put("picture-fault", failureLine(error));
    }
  }

  private show(reading: Reading) {
    const { states } = this.numbers;
    const board = boardOf(reading);
    const isDoubtful = (index: number) =>
      reading.doubtful.has(index) && !reading.corrected.has(index);
    const doubts = [...reading.doubtful].filter(isDoubtful).length;
    this.reading = reading;
    this.earlier.delete(this.key());
    this.earlier.set(this.key(), reading);
    part("picture-result").hidden = false;
    put("picture-fault", "");
    const advice = doubts > 0 ? `Check the ${counted(doubts, "cell")} marked “?”.` : "";
    put(
      "picture-notes",
      [...reading.notes, advice, "Tap a cell to correct it."].filter(Boolean).join(" "),
    );
    enable("picture-use", true);
    this.showColors(reading);
    this.board.show({
      rows: board.rows,
      cols: board.cols,
      cycling: states > 2,
      shade: (index) => (isDoubtful(index) ? "marked" : at(board, index) > 0 ? "lit" : "off"),
      look(index) {
        const look = lightLook(placeName(board, index), at(board, index), states);
        return isDoubtful(index)
          ? {
              ...look,
              label: `${look.label}, doubtful`,
              style: `${look.style} doubtful`,
              badge: "?",
            }
          : look;
      },
    });
  }

  private showColors(reading: Reading) {
    const { states } = this.numbers;
    const host = part("picture-colors");
    const focused = [...host.children].findIndex((child) => child === document.activeElement);
    const swatches = reading.values.map((value, group) => {
      const meaning = states > 2 ? String(value) : value ? "lit" : "off";
      const chip = make("span", { className: "chip" });
      chip.style.background = `rgb(${String(reading.colors[group])})`;
      const swatch = make(
        "button",
        { type: "button", ariaLabel: `Colour ${group + 1} is ${meaning}` },
        chip,
        ` is ${meaning}`,
      );
      swatch.addEventListener("click", () => {
        if (this.reading) this.show(withNextForColor(this.reading, group, states));
      });
      return swatch;
    });
    host.replaceChildren(...swatches);
    swatches[focused]?.focus();
  }
}
