import { type PageRequest, type Reply, type ServerEvent, SOCKET_PATH } from '../server/protocol.ts';

const RETRY_MS = 500;
/** Under the server's limit, which would close the socket. */
const MAX_FRAME_BYTES = 60_000;
const OFFLINE: Reply = { kind: 'refused', reason: 'Gatebound is not connected' };

/** The WebSocket, with a reply to every request. It reconnects for as long as the page is open. */
export class Connection {
  readonly #waiting = new Map<number, (reply: Reply) => void>();
  #socket?: WebSocket;
  #lastId = 0;

  open(receive: (event: ServerEvent) => void, lost: () => void): void {
    this.#socket = new WebSocket(`${location.origin.replace(/^http/, 'ws')}${SOCKET_PATH}`);
    this.#socket.addEventListener('message', ({ data }) => {
      const event: ServerEvent = JSON.parse(data);
      if (event.type === 'reply') this.#settle(event.id, event.reply);
      else receive(event);
    });
    this.#socket.addEventListener('close', () => {
      for (const id of this.#waiting.keys()) this.#settle(id, OFFLINE);
      lost();
      setTimeout(() => this.open(receive, lost), RETRY_MS);
    });
  }

  async request(request: PageRequest): Promise<Reply> {
    if (this.#socket?.readyState !== WebSocket.OPEN) return OFFLINE;
    const id = ++this.#lastId;
    const frame = JSON.stringify({ id, request });
    if (new Blob([frame]).size > MAX_FRAME_BYTES) return { kind: 'refused', reason: 'That is too long' };
    this.#socket.send(frame);
    return new Promise((resolve) => this.#waiting.set(id, resolve));
  }

  #settle(id: number, reply: Reply): void {
    this.#waiting.get(id)?.(reply);
    this.#waiting.delete(id);
  }
}
