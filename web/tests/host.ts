// A plain static host for web/dist. It serves under a path, as shared hosts do, and with no headers
// for caches.
import { readFileSync } from "node:fs";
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
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain",
  ".wasm": "application/wasm",
  ".xz": "application/x-xz",
};

export interface Host {
  url: string;
  /** Gives a file's bytes, or throws. A test may put another in its place. */
  read: (name: string) => Buffer;
  /** Of all that has been sent, with gzip. */
  compressedBytes(): number;
  close(): void;
}

export async function host(folder = DIST): Promise<Host> {
  const sent: Buffer[] = [];
  const server = createServer(({ url = "" }, response) => {
    const name = url.slice(PATH.length) || "index.html";
    try {
      if (!url.startsWith(PATH) || !/^[\w/]+\.\w+$/.test(name)) throw new Error("no such file");
      const body = site.read(name);
      sent.push(body);
      response.writeHead(200, { "Content-Type": TYPES[extname(name)] ?? "" }).end(body);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  const site: Host = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${PATH}`,
    read: (name) => readFileSync(new URL(name, folder)),
    compressedBytes: () => sent.reduce((sum, body) => sum + gzipSync(body).length, 0),
    close() {
      server.close().closeAllConnections();
    },
  };
  return site;
}
