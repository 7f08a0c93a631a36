import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { type WebSocket, WebSocketServer } from 'ws';

const MAX_SOCKET_MESSAGE_BYTES = 64 * 1024;
/** Longer than any client keeps an idle connection, so that a request never races the server's close. */
const KEEP_ALIVE_MS = 120_000;

export type SocketHandler = (socket: WebSocket, request: IncomingMessage) => void;
export type RequestGuard = (request: IncomingMessage) => boolean;

type Site = {
  fetch: Parameters<typeof getRequestListener>[0];
  sockets: ReadonlyMap<string, SocketHandler>;
  guard: RequestGuard;
};

/** One port for HTTP and WebSockets. It opens before it serves, since the site needs to know its address. */
export class Listener {
  readonly origin: string;
  readonly #http: Server;
  readonly #webSockets = new WebSocketServer({ noServer: true, maxPayload: MAX_SOCKET_MESSAGE_BYTES });

  static async open(host: string, port: number): Promise<Listener> {
    const http = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }).listen(port, host);
    await once(http, 'listening');
    return new Listener(http);
  }

  private constructor(http: Server) {
    const { address, family, port } = http.address() as AddressInfo;
    const host = family === 'IPv6' ? `[${address}]` : address;
    this.origin = `http://${host === '0.0.0.0' || host === '[::]' ? '127.0.0.1' : host}:${port}`;
    this.#http = http;
  }

  serve({ fetch, sockets, guard }: Site): void {
    // The bot may share this process, and must see Node's own Request and Response.
    const respond = getRequestListener(fetch, { overrideGlobalObjects: false });
    this.#http.on('request', (request, response) => {
      if (guard(request)) void respond(request, response);
      else response.writeHead(403).end();
    });
    this.#http.on('upgrade', (request, stream, head) => {
      const handler = sockets.get(request.url?.split('?')[0] ?? '');
      if (!handler || !guard(request)) {
        stream.on('error', () => stream.destroy());
        stream.end(`HTTP/1.1 ${handler ? '403 Forbidden' : '404 Not Found'}\r\n\r\n`, () => stream.destroy());
        return;
      }
      this.#webSockets.handleUpgrade(request, stream, head, (socket) => {
        socket.on('error', () => socket.terminate());
        handler(socket, request);
      });
    });
  }

  async close(): Promise<void> {
    if (!this.#http.listening) return;
    const closed = once(this.#http.close(), 'close');
    for (const socket of this.#webSockets.clients) socket.terminate();
    this.#http.closeAllConnections();
    await closed;
  }
}
