/** What Emscripten makes of bridge/bridge.cpp. */
declare module "xorboard-engine" {
  export interface EngineModule {
    stringToNewUTF8(text: string): number;
    UTF8ToString(address: number): string;
    _ask(question: number): number;
    _free(address: number): void;
  }
  export default function create(settings: {
    onProgress(fraction: number): void;
    onNote(json: string): void;
  }): Promise<EngineModule>;
}
