// A plain static host for web/dist. It serves under a path, as shared hosts do.
import { readFileSync, readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname } from "node:path";
import { gzipSync } from "node:zlib";

const DIST = new URL("../dist/", import.meta.url);
const PATH = "/some/where/";
const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

export function compressedBytes(): number {
  const sizes = readdirSync(DIST).map((name) => gzipSync(readFileSync(new URL(name, DIST))).length);
  return sizes.reduce((sum, size) => sum + size);
}

export async function host(): Promise<{ url: string; close: () => void }> {
  const server = createServer(({ url = "" }, response) => {
    const name = url.startsWith(PATH) ? url.slice(PATH.length) || "index.html" : "";
    readFile(new URL(/^\w+\.\w+$/.test(name) ? name : "missing", DIST)).then(
      (body) => response.writeHead(200, { "Content-Type": TYPES[extname(name)] ?? "" }).end(body),
      () => response.writeHead(404).end(),
    );
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${PATH}`,
    close() {
      server.close().closeAllConnections();
    },
  };
}
