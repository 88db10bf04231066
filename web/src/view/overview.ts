// A whole board at a pixel a cell, with a frame around the part that is shown in full.
import type { Size } from "../puzzle/grid.ts";
import { make } from "./dom.ts";

export type Shade = "hole" | "off" | "lit" | "marked" | "locked";

/** As a little-endian word holds them: 0xAABBGGRR. They differ in lightness as well as in hue. */
const PIXELS: Record<Shade, number> = {
  hole: 0x00000000,
  off: 0xff302620,
  marked: 0xffd8601c,
  locked: 0xff8a70f0,
  lit: 0xff4ad0ff,
};

export class Overview {
  private readonly canvas = make("canvas", {
    role: "img",
    ariaLabel: "The whole board. The grid below shows a part of it.",
  });
  private readonly outline = make("div", { className: "outline" });
  readonly element = make("div", { className: "overview" }, this.canvas, this.outline);

  constructor(onPick: (row: number, col: number) => void) {
    const { canvas } = this;
    canvas.addEventListener("click", ({ offsetX, offsetY }) => {
      onPick(
        Math.floor((offsetY / canvas.clientHeight) * canvas.height),
        Math.floor((offsetX / canvas.clientWidth) * canvas.width),
      );
    });
  }

  draw({ rows, cols }: Size, shade: (index: number) => Shade) {
    const image = new ImageData(cols, rows);
    const pixels = new Uint32Array(image.data.buffer);
    for (let index = 0; index < pixels.length; index++) pixels[index] = PIXELS[shade(index)];
    Object.assign(this.canvas, { width: cols, height: rows });
    this.canvas.getContext("2d")?.putImageData(image, 0, 0);
    // Few cells stay crisp when enlarged; many blend, where dropping some would make false patterns.
    this.canvas.classList.toggle("enlarged", Math.max(rows, cols) <= 300);
    this.element.style.setProperty("--aspect", String(cols / rows));
  }

  frame(window: Size & { top: number; left: number }, whole: Size) {
    const percent = (cells: number, side: number) => `${(100 * cells) / side}%`;
    Object.assign(this.outline.style, {
      top: percent(window.top, whole.rows),
      left: percent(window.left, whole.cols),
      height: percent(window.rows, whole.rows),
      width: percent(window.cols, whole.cols),
    });
  }
}
