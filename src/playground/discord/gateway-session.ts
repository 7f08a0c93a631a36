import { randomUUID } from 'node:crypto';
import { GatewayOpcodes } from 'discord.js';
import type { WebSocket } from 'ws';

export const MAX_REPLAYED_EVENTS = 1000;

/** One shard's numbered stream of events. It outlives its socket, so that a bot can resume it. */
export class GatewaySession {
  readonly id: string = randomUUID();
  readonly shardId: number;
  readonly shardCount: number;
  readonly intents: number;
  socket: WebSocket | undefined;
  #sequence = 0;
  readonly #recentFrames: string[] = [];

  constructor(socket: WebSocket, [shardId, shardCount]: [number, number], intents: number) {
    this.socket = socket;
    this.shardId = shardId;
    this.shardCount = shardCount;
    this.intents = intents;
  }

  /** Events with no server, such as those of direct messages, belong to shard 0. */
  covers(serverId: string | undefined): boolean {
    return Number((BigInt(serverId ?? 0) >> 22n) % BigInt(this.shardCount)) === this.shardId;
  }

  dispatch(event: string, data: unknown): void {
    const frame = JSON.stringify({ op: GatewayOpcodes.Dispatch, t: event, s: ++this.#sequence, d: data });
    this.#recentFrames.push(frame);
    if (this.#recentFrames.length > MAX_REPLAYED_EVENTS) this.#recentFrames.shift();
    this.socket?.send(frame);
  }

  /** The frames after `sequence`, or nothing if they can no longer all be replayed. */
  framesAfter(sequence: number): string[] | undefined {
    const missed = this.#sequence - sequence;
    if (missed < 0 || missed > this.#recentFrames.length) return undefined;
    return this.#recentFrames.slice(this.#recentFrames.length - missed);
  }
}
