// The dialog that reads a board from a screenshot. It shows either what was read, or the frame with
// which a player corrects where the grid lies. The picture stays in this page's memory.
import { CLASSIC, withFewestStates } from "../puzzle/puzzle.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { boardOf, readingOf, remember } from "../state/screenshot.ts";
import type { Reading } from "../state/screenshot.ts";
import { faultsOf, withTyped } from "../state/numbers.ts";
import type { Typos } from "../state/numbers.ts";
import { failureLine } from "../words/failures.ts";
import type { Work } from "../work.ts";
import type { Crop, Draft, GridClues } from "../worker/protocol.ts";
import { button, byId, enable, input, part, put } from "../view/dom.ts";
import { Field } from "../view/field.ts";
import { Frame, WHOLE } from "./frame.ts";
import { ReadingView } from "./reading.ts";

/** A photograph is scaled down to this side, which a phone's canvas can hold. */
const LONGEST_PIXELS = 2048;
/** So much of what lies around the grid shows beside the reading, as a share of the grid's side. */
const SURROUNDINGS = 0.2;
const LIMITS = {
  rows: { least: 1, most: 200 },
  cols: { least: 1, most: 200 },
  states: { least: 2, most: 16 },
};
const NAMES = ["rows", "cols", "states"] as const;
const NO_GRID = "no grid was found. Drag a frame over it, and set its rows and columns";

type Screen = "empty" | "result" | "framing";

export class PictureDialog {
  private readonly dialog = byId("picture-dialog", HTMLDialogElement);
  private readonly canvas = byId("picture-canvas", HTMLCanvasElement);
  private readonly work: Work;
  private numbers = { rows: 5, cols: 5, states: 2, typos: {} as Typos };
  /** Whether the player has typed the rows or the columns for this picture, and the states. */
  private hasSize = false;
  private hasStates = false;
  private pixels: ImageData | null = null;
  private reading: Reading | null = null;
  /** The other grids of this picture, which "Another grid" goes round. */
  private others: Draft["otherGrids"] = [];
  private reads = 0;
  private readonly frame = new Frame(part("picture-area"), () => void this.readFrame());
  private readonly fields = NAMES.map(
    (name) =>
      new Field(`picture-${name}`, (text) => {
        this.numbers = withTyped(this.numbers, name, text, LIMITS[name]);
        this[name === "states" ? "hasStates" : "hasSize"] = true;
        void this.readFrame();
      }),
  );
  private readonly view = new ReadingView((reading) => {
    this.show(reading);
  });

  /** `use` gives whether the player went through with it. */
  constructor(work: Work, use: (puzzle: Puzzle) => Promise<boolean>) {
    this.work = work;
    const file = input("picture-file");
    file.addEventListener("change", () => {
      if (file.files?.[0]) void this.load(file.files[0]);
      file.value = "";
    });
    button("picture-choose", () => {
      file.click();
    });
    button("picture-frame", () => {
      this.turnTo("framing");
    });
    button("picture-done", () => {
      this.turnTo("result");
    });
    button("picture-other", () => {
      const [next, ...rest] = this.others;
      const draft = this.reading?.draft;
      if (!next || !draft) return;
      this.others = [...rest, { crop: draft.crop, size: draft.board }];
      void this.find(next);
    });
    button("picture-use", () => {
      const { reading } = this;
      if (!reading) return;
      const puzzle = { ...CLASSIC, board: boardOf(reading), states: reading.states };
      void use(this.hasStates ? puzzle : withFewestStates(puzzle)).then((isTaken) => {
        if (!isTaken) return;
        remember(reading);
        this.dialog.close();
        this.clear();
      });
    });
  }

  /** `states` are those of the puzzle in Solve. A new picture is likely of that game. */
  open(states: number, picture?: Blob) {
    if (!this.dialog.open && (picture || !this.pixels)) {
      this.numbers.states = Math.min(states, LIMITS.states.most);
      this.hasStates = false;
    }
    if (!this.dialog.open) this.dialog.showModal();
    if (picture) void this.load(picture);
  }

  private clear() {
    this.reads++;
    this.pixels = null;
    this.show(null);
    this.dialog.dataset.screen = "empty";
    put("picture-fault", "");
  }

  private turnTo(screen: Screen) {
    this.dialog.dataset.screen = screen;
    this.dialog.scrollTop = 0;
    if (!this.dialog.querySelector(":focus")?.getClientRects().length)
      part("picture-title").focus();
  }

  private load(file: Blob) {
    // The last picture's board must not pass for this one's.
    this.clear();
    return this.work.aside(async () => {
      const load = this.reads;
      const image = await createImageBitmap(file).catch(() => null);
      if (load !== this.reads) return;
      if (!image) {
        put(
          "picture-fault",
          "This browser cannot open that file as a picture. Try a PNG or a JPEG.",
        );
        return;
      }
      const scale = Math.min(1, LONGEST_PIXELS / Math.max(image.width, image.height));
      const [width, height] = [Math.ceil(image.width * scale), Math.ceil(image.height * scale)];
      const context = Object.assign(this.canvas, { width, height }).getContext("2d");
      context?.drawImage(image, 0, 0, width, height);
      image.close();
      this.pixels = context?.getImageData(0, 0, width, height) ?? null;
      part("picture-area").style.setProperty("--aspect", String(width / height));
      this.frame.show(WHOLE);
      this.hasSize = false;
      this.numbers.typos = {};
      this.others = [];
      await this.find({});
    });
  }

  /** Has the engine find a grid, and lays the frame over it. */
  private async find(clues: GridClues) {
    const draft = await this.read([clues]);
    if (draft === undefined) return;
    if (draft) {
      const { width, height } = this.canvas;
      const [x, y, across, down] = draft.crop;
      const [right, bottom] = [(x + across) / width, (y + down) / height];
      this.frame.show({ left: x / width, top: y / height, right, bottom });
      if (!clues.crop) this.others = draft.otherGrids;
    }
    part("picture-other").hidden = this.others.length === 0;
    this.turnTo(draft ? "result" : "framing");
  }

  private async readFrame() {
    const { left, top, right, bottom } = this.frame.edges;
    const { width, height } = this.canvas;
    const [x, y] = [Math.round(left * width), Math.round(top * height)];
    const crop: Crop = [x, y, Math.round(right * width) - x, Math.round(bottom * height) - y];
    const whole = { crop, size: { rows: this.numbers.rows, cols: this.numbers.cols } };
    await this.read(this.hasSize ? [whole] : [{ crop }, whole]);
  }

  /** Tries each in turn. Gives null if that fails, and nothing if a later reading has begun. */
  private async read(attempts: GridClues[]): Promise<Draft | null | undefined> {
    const read = ++this.reads;
    const { pixels: picture, numbers } = this;
    this.show(null);
    try {
      if (!picture || this.showFields().size > 0) throw new Error("mend the marked field");
      const draft = await this.work.aside(async (ask) => {
        let found: Draft | null = null;
        for (const clues of attempts)
          found ??= await ask("picture", { picture, states: numbers.states, ...clues });
        return found;
      });
      if (read !== this.reads) return undefined;
      if (!draft) throw new Error(NO_GRID);
      this.numbers = { ...numbers, rows: draft.board.rows, cols: draft.board.cols };
      this.showFields();
      this.showSurroundings(draft.crop);
      put("picture-fault", "");
      this.show(readingOf(draft, numbers.states));
      return draft;
    } catch (error) {
      if (read !== this.reads) return undefined;
      put("picture-fault", failureLine(error));
      return null;
    }
  }

  private showFields() {
    const { numbers } = this;
    const faults = faultsOf(numbers.typos, NAMES, LIMITS);
    NAMES.forEach((name, index) =>
      this.fields[index]?.show(numbers.typos[name] ?? numbers[name], faults.get(name)),
    );
    this.frame.divide(numbers.rows, numbers.cols);
    return faults;
  }

  private showSurroundings([x, y, across, down]: Crop) {
    const margin = Math.round(SURROUNDINGS * Math.max(across, down));
    const size = { width: across + 2 * margin, height: down + 2 * margin };
    const context = Object.assign(byId("picture-part", HTMLCanvasElement), size).getContext("2d");
    if (!context) return;
    context.drawImage(this.canvas, margin - x, margin - y);
    Object.assign(context, { strokeStyle: "#e0207a", lineWidth: margin / 8 });
    context.strokeRect(margin, margin, across, down);
  }

  private show(reading: Reading | null) {
    this.reading = reading;
    enable("picture-done", reading !== null);
    enable("picture-use", reading !== null && reading.saidBy !== "nobody");
    if (reading) this.view.show(reading);
  }
}
