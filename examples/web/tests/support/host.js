// A plain web host for the built site, on loopback. Like GitHub Pages, it serves it below a path.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { TARGET } from "./server.js";

/** What `build-site` made. */
export const SITE = process.env.COLONY_SITE ?? join(TARGET, "site");

const BASE = "/colony/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };

async function respond(request, response) {
  const { pathname } = new URL(request.url, "http://host");
  const name = pathname.slice(BASE.length) || "index.html";
  const body = pathname.startsWith(BASE) && (await readFile(join(SITE, name)).catch(() => null));
  const type = TYPES[extname(name)] ?? "application/octet-stream";
  response.writeHead(body ? 200 : 404, { "content-type": type }).end(body || "");
}

export const Host = {
  async start() {
    const server = createServer(respond).listen(0, "127.0.0.1");
    await once(server, "listening");
    const url = `http://127.0.0.1:${server.address().port}${BASE}`;
    return { url, close: () => server.close().closeAllConnections() };
  },
};
