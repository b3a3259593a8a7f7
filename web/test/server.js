// Serves a folder on the loopback interface, which browsers trust as they do https.

import { once } from "node:events";
import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/** @param {string} folder @param {number} port Any free one by default. */
export async function serve(folder, port = 0) {
  const server = createServer(async (request, response) => {
    // Parsing resolves every "..", and nothing is decoded afterwards, so no path leaves the folder.
    const { pathname } = new URL(`http://localhost/${request.url}`);
    const path = join(folder, pathname.replace(/\/$/, "/index.html"));
    const file = await stat(path).catch(() => undefined);
    if (!file?.isFile()) return void response.writeHead(404).end();
    response.writeHead(200, {
      "Cache-Control": "no-store",
      "Content-Length": file.size,
      "Content-Type": TYPES[extname(path)] ?? "application/octet-stream",
    });
    createReadStream(path).pipe(response);
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    url: `http://127.0.0.1:${address.port}/`,
    /** Also the surest way to go offline. */
    async close() {
      server.closeAllConnections();
      await new Promise((resolve) => server.close(resolve));
    },
  };
}
