/** What Emscripten makes of engine/bridge.cpp. */
declare module "xorboard-emscripten" {
  /** Text comes as an address and a length. */
  export interface Listener {
    progress(phase: number, length: number, fraction: number): void;
    note(json: number, length: number): void;
    cancelled(): boolean;
    answer(json: number, length: number): void;
  }
  export interface Module {
    listener: Listener | null;
    HEAPU8: Uint8Array;
    _ask(question: number, length: number, rgba: number, width: number, height: number): void;
    _draw(rgba: number, width: number, height: number, seen: number, presses: number): number;
    _malloc(bytes: number): number;
    _free(address: number): void;
  }
  export default function create(settings: {
    instantiateWasm(
      imports: WebAssembly.Imports,
      done: (instance: WebAssembly.Instance) => void,
    ): void;
  }): Promise<Module>;
}

/** The engine in base64, which the build writes to a file of its own. */
declare module "*/embedded.js" {
  const base64: string;
  export default base64;
}
