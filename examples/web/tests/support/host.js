// A plain web host for the built sites, on loopback. Like GitHub Pages, it serves each below a path.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { TARGET } from "./server.js";

/** What `build-site` made. */
export const SITE = process.env.COLONY_SITE ?? join(TARGET, "site");

/** Each folder by the path that it is served below. `.ci/checks/wasm` builds the second. */
const SITES = { colony: SITE, reversi: `${SITE}-reversi` };
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

async function respond(request, response, served) {
  const { pathname } = new URL(request.url, "http://host");
  const [, site, ...path] = pathname.split("/");
  const name = path.join("/") || "index.html";
  const body = site in SITES && (await readFile(join(SITES[site], name)).catch(() => null));
  if (body) served.push({ name, body });
  const type = TYPES[extname(name)] ?? "application/octet-stream";
  response.writeHead(body ? 200 : 404, { "content-type": type }).end(body || "");
}

export const Host = {
  async start() {
    const served = [];
    const server = createServer((request, response) => respond(request, response, served)).listen(
      0,
      "127.0.0.1",
    );
    await once(server, "listening");
    const url = `http://127.0.0.1:${server.address().port}/colony/`;
    return { url, served, close: () => server.close().closeAllConnections() };
  },
};
