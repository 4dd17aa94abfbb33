import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import sirv from "sirv";
import { WebSocketServer } from "ws";
import type { Host } from "./host.js";
import { USERS } from "./new-world.js";

export const LOOPBACK = "127.0.0.1";

interface Site {
  port: number;
  pageFolder: string;
  systemFolder: string;
  systemId: string;
}

/** Any web page can send requests to loopback, and can point its own host name at it. */
function isFromOwnPage({ headers: { host = "", origin } }: IncomingMessage): boolean {
  return /^(127\.0\.0\.1|localhost)(:\d+)?$/.test(host) && (origin === undefined || origin === `http://${host}`);
}

function answer(response: ServerResponse, status: number, type: string, body: string | Buffer): void {
  // An uploaded SVG must not run scripts as our own page.
  response.writeHead(status, { "content-type": type, "content-security-policy": "sandbox" }).end(body);
}

export async function listen(host: Host, { port, pageFolder, systemFolder, systemId }: Site): Promise<Server> {
  const servePage = sirv(pageFolder, { dev: true, etag: true });
  const serveSystem = sirv(systemFolder, { dev: true, etag: true });
  const systemRoute = `/systems/${systemId}/`;

  function route(request: IncomingMessage, response: ServerResponse): void {
    if (!isFromOwnPage(request)) return answer(response, 403, "text/plain", "The sandbox only answers its own page.");
    const [path] = (request.url ?? "/").split("?");
    const upload = host.uploads.read(decodeURIComponent(path));
    if (upload) return answer(response, 200, upload.type, upload.content);
    if (path === "/world.json") return answer(response, 200, "application/json", JSON.stringify(host.world));
    if (path === "/traffic.json") return answer(response, 200, "application/json", JSON.stringify(host.traffic));
    if (path === "/favicon.ico") return answer(response, 204, "image/x-icon", "");
    if (!path.startsWith(systemRoute)) return servePage(request, response);
    request.url = path.slice(systemRoute.length - 1);
    serveSystem(request, response);
  }

  const server = createServer((request, response) => {
    try {
      route(request, response);
    } catch (error) {
      answer(response, 400, "text/plain", (error as Error).message);
    }
  });
  const sockets = new WebSocketServer({ noServer: true, maxPayload: 2 ** 29 });
  server.on("upgrade", (request, socket, head) => {
    if (!isFromOwnPage(request)) return socket.end("HTTP/1.1 403 Forbidden\r\n\r\n");
    const userKey = new URLSearchParams(request.url?.split("?")[1]).get("user") ?? "gm";
    sockets.handleUpgrade(request, socket, head, (page) => {
      if (Object.hasOwn(USERS, userKey)) host.join(page, userKey);
      else page.close(1008, `There is no such user. Choose from: ${Object.keys(USERS).join(", ")}.`);
    });
  });
  await once(server.listen(port, LOOPBACK), "listening");
  return server;
}
