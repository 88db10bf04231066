// Loads the WebAssembly, and carries JSON and pixels into it and out of it.
import create from "xorboard-emscripten";
import type { Module } from "xorboard-emscripten";
import { XorboardError } from "./error.ts";
import type {
  Callbacks,
  Json,
  LoadOptions,
  Message,
  Picture,
  PictureBoard,
  Rows,
} from "./types.ts";

type Exchange = (question: Json, callbacks: Callbacks, picture?: Picture) => Json;
type Draw = (picture: Picture, seen: PictureBoard, presses: Rows) => Uint8ClampedArray<ArrayBuffer>;

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** As a module, the engine passes through every bundler with no settings. */
async function embedded(): Promise<Uint8Array<ArrayBuffer>> {
  const binary = atob((await import("./embedded.js")).default);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

/** "Map", "Function", "Object" and so on. */
const typeOf = (value: unknown) => Object.prototype.toString.call(value).slice(8, -1);

/** Spreading anything else, such as a Map or what has getters, would lose what it holds. */
export function requireObject(value: unknown, what: string): void {
  // The prototype of a plain object has none of its own, whichever window made it.
  const parent: unknown = typeOf(value) === "Object" ? Object.getPrototypeOf(value) : [];
  if (parent === null || Object.getPrototypeOf(parent) === null) return;
  const message = `${what} must be a plain object with keys, which this ${typeOf(value)} is not`;
  throw new XorboardError({ kind: "input", message });
}

function refuse(holder: unknown, key: string, fault: string): never {
  const listed = Array.isArray(holder);
  const message = `${listed ? "a list holds" : `"${key}" is`} ${fault}`;
  throw new XorboardError({ kind: "input", parameter: listed ? null : key, message });
}

/** JSON would round a large number, drop a function, and make a hole of NaN or of a gap in a list. */
function exactly(this: Json, key: string): unknown {
  const value = this[key]; // before any toJSON has changed it
  switch (typeof value) {
    case "number":
      if (!Number.isFinite(value)) refuse(this, key, `${value}, which is no number`);
      if (Math.abs(value) <= Number.MAX_SAFE_INTEGER) return value;
      return refuse(this, key, `${value}, which may be rounded; give a bigint`);
    case "bigint":
      return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
    case "string": // the engine takes Unicode alone, which half a surrogate pair is not
      return value.replace(/\p{Surrogate}/gu, "\uFFFD");
    case "undefined":
      return Array.isArray(this) ? refuse(this, key, "undefined, which is no number") : value;
    case "boolean":
      return value;
    default:
      if (value === null || Array.isArray(value) || typeOf(value) === "Object") return value;
      if (ArrayBuffer.isView(value) && "length" in value) return Array.from(value as Uint8Array);
      return refuse(this, key, `of the type ${typeOf(value)}, which is no number, text or array`);
  }
}

function pixelsOf({ data, width, height }: Picture): Picture["data"] {
  const whole = Number.isInteger(width) && Number.isInteger(height) && width > 0;
  if (whole && data.length === 4 * width * height) return data;
  const message = `the picture is ${width} by ${height}, and has ${data.length} bytes, not 4 a pixel`;
  throw new XorboardError({ kind: "input", message });
}

/** Copies the parts into the engine, one after another. The caller frees the address. */
function copyIn(module: Module, ...parts: ArrayLike<number>[]): number {
  const address = module._malloc(parts.reduce((bytes, part) => bytes + part.length, 0));
  if (address === 0) throw new XorboardError({ kind: "limit", message: "out of memory" });
  let next = address;
  for (const part of parts) {
    module.HEAPU8.set(part, next);
    next += part.length;
  }
  return address;
}

function exchangeWith(module: Module): Exchange {
  const text = (address: number, length: number) =>
    decoder.decode(module.HEAPU8.subarray(address, address + length));

  return (question, { onNote, onProgress }, picture) => {
    for (const [name, callback] of Object.entries({ onNote, onProgress })) {
      if (callback && typeof callback !== "function") refuse({}, name, "no function");
    }
    const asked = encoder.encode(JSON.stringify(question, exactly));
    const address = copyIn(module, asked, picture === undefined ? [] : pixelsOf(picture));

    // An exception must not pass through the engine, so a callback's cancels it, and waits.
    const thrown: unknown[] = [];
    const guarded = (callback: () => void) => {
      try {
        if (thrown.length === 0) callback();
      } catch (error) {
        thrown.push(error);
      }
    };
    let answer = "";
    const outer = module.listener;
    module.listener = {
      progress(phase, length, fraction) {
        guarded(() => onProgress?.(fraction, text(phase, length)));
      },
      note(json, length) {
        guarded(() => onNote?.(JSON.parse(text(json, length)) as Message));
      },
      cancelled: () => thrown.length > 0,
      answer(json, length) {
        guarded(() => (answer = text(json, length)));
      },
    };
    try {
      const rgba = picture ? address + asked.length : 0;
      module._ask(address, asked.length, rgba, picture?.width ?? 0, picture?.height ?? 0);
    } finally {
      module.listener = outer;
      module._free(address);
    }
    if (thrown.length > 0) throw thrown[0];
    return JSON.parse(answer) as Json;
  };
}

/** A backward press is drawn as the forward presses that do the same. */
function forwardPresses({ board, colors }: PictureBoard, presses: Rows): Int16Array {
  const fits = (row: Rows[number]) =>
    Array.isArray(row) &&
    row.length === board[0]?.length &&
    row.every((times) => Number.isInteger(times ?? 0));
  if (!Array.isArray(presses) || presses.length !== board.length || !presses.every(fits)) {
    const message = "the presses must be rows of whole numbers, as many as the picture's board has";
    throw new XorboardError({ kind: "input", parameter: "presses", message });
  }
  const states = colors.length;
  return Int16Array.from(presses.flat(), (times) => (((times ?? 0) % states) + states) % states);
}

function drawWith(module: Module): Draw {
  return (picture, seen, presses) => {
    const pixels = pixelsOf(picture);
    if (seen.crop.filter((place) => place >>> 0 === place).length !== 4) {
      const message = "the picture's crop must be four whole numbers from 0 up";
      throw new XorboardError({ kind: "input", message });
    }
    const cells = new Uint8Array(forwardPresses(seen, presses).buffer);
    const sides = [presses.length, presses[0]?.length ?? 0];
    const frame = new Uint8Array(Uint32Array.of(...seen.crop, seen.colors.length, ...sides).buffer);
    const rgba = copyIn(module, pixels, frame, cells);
    const after = rgba + pixels.length;
    try {
      const error = module._draw(rgba, picture.width, picture.height, after, after + frame.length);
      const heap = module.HEAPU8;
      if (error === 0) return new Uint8ClampedArray(heap.subarray(rgba, after));
      const message = decoder.decode(heap.subarray(error, heap.indexOf(0, error)));
      throw new XorboardError({ kind: "input", message });
    } finally {
      module._free(rgba);
    }
  };
}

export async function startEngine({ wasm }: LoadOptions): Promise<[Exchange, Draw]> {
  const compiled =
    wasm instanceof WebAssembly.Module
      ? wasm
      : await WebAssembly.compile((wasm as BufferSource | undefined) ?? (await embedded()));
  const module = await new Promise<Module>((resolve, reject) => {
    create({
      instantiateWasm(imports, done) {
        WebAssembly.instantiate(compiled, imports).then(done, reject);
      },
    }).then(resolve, reject);
  });
  return [exchangeWith(module), drawWith(module)];
}
