// A frame over a picture. Dragging on the picture draws it anew; its corners move by dragging or by
// the arrow keys.
import { make } from "../view/dom.ts";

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
const LEAST_DRAG_PX = 4;
/** A drag that starts so near a corner is meant for that corner. */
const NEAR_CORNER_PX = 40;
/** No drag leaves a frame with a shorter side. */
const LEAST_SIDE_PX = 20;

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
      this.drag(event);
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
    handle.addEventListener("keydown", (event) => {
      const [x, y] = ARROWS[event.key] ?? [];
      if (x === undefined || y === undefined) return;
      event.preventDefault();
      this.moveCorner(this.edges, corner, x * KEY_STEP, y * KEY_STEP);
      this.moved();
    });
    return handle;
  }

  /** It stops short of the opposite corner. */
  private moveCorner(from: Edges, [across, down]: Corner, dx: number, dy: number) {
    const { width, height } = this.host.getBoundingClientRect();
    const [x, y] = [from[across] + dx, from[down] + dy];
    const [narrowest, lowest] = [LEAST_SIDE_PX / width, LEAST_SIDE_PX / height];
    this.show({
      ...from,
      [across]: within(
        across === "left"
          ? Math.min(x, from.right - narrowest)
          : Math.max(x, from.left + narrowest),
      ),
      [down]: within(
        down === "top" ? Math.min(y, from.bottom - lowest) : Math.max(y, from.top + lowest),
      ),
    });
  }

  private drag(start: PointerEvent) {
    const { host, edges: before } = this;
    const { left, top, width, height } = host.getBoundingClientRect();
    const [x, y] = [(start.clientX - left) / width, (start.clientY - top) / height];
    const distanceTo = ([across, down]: Corner) =>
      Math.hypot((before[across] - x) * width, (before[down] - y) * height);
    const [corner] = CORNERS.filter((own) => distanceTo(own) < NEAR_CORNER_PX).sort(
      (a, b) => distanceTo(a) - distanceTo(b),
    );
    const ended = new AbortController();
    const follow = ({ clientX, clientY }: PointerEvent) => {
      const [dx, dy] = [clientX - start.clientX, clientY - start.clientY];
      const [right, bottom] = [within(x + dx / width), within(y + dy / height)];
      if (corner && (this.edges !== before || Math.hypot(dx, dy) >= LEAST_DRAG_PX))
        this.moveCorner(before, corner, dx / width, dy / height);
      else if (!corner && Math.min(Math.abs(dx), Math.abs(dy)) >= LEAST_SIDE_PX)
        this.show({ left: x, top: y, right, bottom });
    };
    const end = () => {
      ended.abort();
      if (this.edges !== before) this.moved();
    };
    host.setPointerCapture(start.pointerId);
    host.addEventListener("pointermove", follow, { signal: ended.signal });
    host.addEventListener("lostpointercapture", end, { signal: ended.signal });
  }
}
