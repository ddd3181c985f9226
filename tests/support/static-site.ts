import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import sirv from "sirv";

export const DIST = fileURLToPath(new URL("../../dist", import.meta.url));
const BASE = "/some-repository/";

/** Serves files as GitHub Pages does: under a sub-path, with no fallback page. */
export async function serveStatic(folder: string) {
  const files = sirv(folder, { dev: true, gzip: true });
  let movedTo: string | undefined;
  const server = createServer((request, response) => {
    const moved = { location: movedTo, "access-control-allow-origin": "*" };
    if (movedTo) return response.writeHead(301, moved).end();
    if (!request.url?.startsWith(BASE)) return response.writeHead(404).end();
    request.url = request.url.slice(BASE.length - 1);
    files(request, response);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${BASE}`,
    /** Redirects every request, as GitHub Pages does once a custom domain is set. */
    moveTo(url: string) {
      movedTo = url;
    },
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
