/** What Emscripten makes of bridge/bridge.cpp. */
declare module "xorboard-engine" {
  export interface EngineModule {
    HEAPU8: Uint8Array;
    HEAP16: Int16Array;
    UTF8ToString(address: number): string;
    _question_text_room(bytes: number): number;
    _question_cells_room(count: number): number;
    _answer_question(): number;
    _answer_cells_start(): number;
  }
  export default function create(settings: {
    onProgress(fraction: number): void;
  }): Promise<EngineModule>;
}
