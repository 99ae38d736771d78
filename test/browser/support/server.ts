import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import sirv from "sirv";

export interface Server {
  readonly origin: string;
  /** Serves a text at a path, and returns its URL. */
  serve(path: string, body: string, headers?: Record<string, string>): string;
  close(): void;
}

const TYPES: Record<string, string> = { html: "text/html", js: "text/javascript", css: "text/css" };

/** A server on the loopback address, with each folder under its prefix, by default open to any origin. */
export const startServer = async (
  folders: Record<string, string>,
  { cors = true } = {},
): Promise<Server> => {
  const texts = new Map<string, { body: string; headers: Record<string, string> }>();
  const server = createServer((request, response) => {
    const path = request.url!.split("?")[0]!;
    if (cors) response.setHeader("Access-Control-Allow-Origin", "*");
    const text = texts.get(path);
    if (text) return void response.writeHead(200, text.headers).end(text.body);
    const prefix = Object.keys(folders).find((each) => path.startsWith(each));
    if (!prefix) return void response.writeHead(path === "/favicon.ico" ? 204 : 404).end();
    request.url = request.url!.slice(prefix.length - 1);
    sirv(folders[prefix], { dev: true })(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    origin,
    serve: (path, body, headers = {}) => {
      const type = `${TYPES[path.split(".").at(-1)!] ?? "text/plain"}; charset=utf-8`;
      texts.set(path, { body, headers: { "Content-Type": type, ...headers } });
      return origin + path;
    },
    close: () => {
      server.closeAllConnections();
      server.close();
    },
  };
};

/** For a program that cannot say which port it took, and so must be given one. */
export const freePort = async (): Promise<number> => {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
};

/** A whole document around some HTML, loading these entries from a build's folder. */
export const documentOf = (
  body: string,
  entries = ["colour-me", "snake-pit"],
  build = "cdn",
): string =>
  `<!doctype html><html lang="en"><head><meta charset="utf-8"><title>Test</title>
  <meta name="viewport" content="width=device-width, initial-scale=1">
  ${entries.map((entry) => `<script type="module" src="/${build}/${entry}.js"></script>`).join("")}
  </head><body>${body}</body></html>`;
