// A frame over a picture. Dragging on the picture draws it anew; its corners move by dragging or by
// the arrow keys.
import { make } from "./dom.ts";

/** Its edges, as fractions of the picture's width and height. */
export interface Edges {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

type Corner = readonly ["left" | "right", "top" | "bottom"];

const CORNERS: Corner[] = [
  ["left", "top"],
  ["right", "top"],
  ["left", "bottom"],
  ["right", "bottom"],
];
const KEY_STEP = 0.005;
const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
/** A shorter drag is a stray tap. */
const LEAST_DRAG_PX = 8;

export const WHOLE: Edges = { left: 0, top: 0, right: 1, bottom: 1 };

const within = (fraction: number) => Math.max(0, Math.min(1, fraction));

function upright({ left, top, right, bottom }: Edges): Edges {
  return {
    left: Math.min(left, right),
    top: Math.min(top, bottom),
    right: Math.max(left, right),
    bottom: Math.max(top, bottom),
  };
}

export class Frame {
  edges = WHOLE;
  private readonly host: HTMLElement;
  private readonly box = make("div", { className: "frame" });
  private readonly moved: () => void;

  /** `host` has the picture's size. */
  constructor(host: HTMLElement, moved: () => void) {
    this.host = host;
    this.moved = moved;
    host.append(this.box);
    host.addEventListener("pointerdown", (event) => {
      this.drag(event, null);
    });
    for (const corner of CORNERS) this.box.append(this.handle(corner));
  }

  show(edges: Edges) {
    const { left, top, right, bottom } = (this.edges = upright(edges));
    this.box.style.inset = [top, 1 - right, 1 - bottom, left]
      .map((part) => `${100 * part}%`)
      .join(" ");
  }

  /** Draws the lines between the cells. */
  divide(rows: number, cols: number) {
    this.box.style.backgroundSize = `${100 / cols}% ${100 / rows}%`;
  }

  private handle(corner: Corner): HTMLElement {
    const [across, down] = corner;
    const ariaLabel = `The frame’s ${down} ${across} corner; the arrow keys move it`;
    const handle = make("button", {
      type: "button",
      className: `handle ${across} ${down}`,
      ariaLabel,
    });
    handle.addEventListener("pointerdown", (event) => {
      event.stopPropagation();
      this.drag(event, corner);
    });
    handle.addEventListener("keydown", (event) => {
      const [x, y] = ARROWS[event.key] ?? [];
      if (x === undefined || y === undefined) return;
      event.preventDefault();
      const { edges } = this;
      this.show({
        ...edges,
        [across]: within(edges[across] + x * KEY_STEP),
        [down]: within(edges[down] + y * KEY_STEP),
      });
      this.moved();
    });
    return handle;
  }

  private drag(start: PointerEvent, corner: Corner | null) {
    const { host } = this;
    const area = host.getBoundingClientRect();
    const [x, y] = [
      (start.clientX - area.left) / area.width,
      (start.clientY - area.top) / area.height,
    ];
    const from = corner ? this.edges : { left: x, top: y, right: x, bottom: y };
    const [across, down] = corner ?? ["right", "bottom"];
    const ended = new AbortController();
    let dragged = false;
    const follow = ({ clientX, clientY }: PointerEvent) => {
      const [dx, dy] = [clientX - start.clientX, clientY - start.clientY];
      dragged ||= corner !== null || Math.hypot(dx, dy) >= LEAST_DRAG_PX;
      if (!dragged) return;
      this.show({
        ...from,
        [across]: within(from[across] + dx / area.width),
        [down]: within(from[down] + dy / area.height),
      });
    };
    const end = () => {
      ended.abort();
      if (dragged) this.moved();
    };
    host.setPointerCapture(start.pointerId);
    host.addEventListener("pointermove", follow, { signal: ended.signal });
    host.addEventListener("lostpointercapture", end, { signal: ended.signal });
  }
}
