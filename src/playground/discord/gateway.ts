import { GatewayCloseCodes as Close, GatewayIntentBits as Intent, GatewayOpcodes as Op } from 'discord.js';
import type { WebSocket } from 'ws';
import { z } from 'zod';
import type { Directory } from './directory.ts';
import { GatewaySession } from './gateway-session.ts';
import type { Channel, Server } from './model.ts';
import { botPayload, channelPayload, guildPayload } from './payloads.ts';

const HEARTBEAT_INTERVAL_MS = 41_250;
const MAX_FRAME_BYTES = 4096;
const PRIVILEGED_INTENTS = Intent.GuildMembers | Intent.GuildPresences | Intent.MessageContent;
const KNOWN_INTENTS = Object.values(Intent).reduce<number>((all, bit) => all | (Number(bit) || 0), 0);
/** A bot that closes with one of these gives up its session. */
const FINAL_CLOSE_CODES = [1000, 1001];

const frameSchema = z.object({ op: z.int(), d: z.unknown().optional() });
const identifySchema = z.object({
  token: z.string(),
  intents: z.int32(),
  shard: z.tuple([z.int(), z.int()]).default([0, 1]),
});
const resumeSchema = z.object({ token: z.string(), session_id: z.string(), seq: z.int() });

type GatewayOptions = { url: string; botToken: string; directory: Directory; onShardsChanged: () => void };

export class Gateway {
  held = false;
  readonly #sessions = new Map<string, GatewaySession>();
  readonly #sockets = new Set<WebSocket>();
  readonly #silenced = new Set<WebSocket>();
  readonly #options: GatewayOptions;

  constructor(options: GatewayOptions) {
    this.#options = options;
  }

  /** Judged by the bot's own shard count, since Discord's is only a recommendation. */
  get allShardsConnected(): boolean {
    const live = [...this.#sessions.values()].filter(({ socket }) => socket);
    return live.some(({ shardCount }) => {
      const peers = live.filter((peer) => peer.shardCount === shardCount);
      return new Set(peers.map(({ shardId }) => shardId)).size === shardCount;
    });
  }

  accept(socket: WebSocket): void {
    if (this.held) {
      socket.close(Close.UnknownError, 'Unavailable');
      return;
    }
    this.#sockets.add(socket);
    socket.on('message', (data) => {
      if (!this.#sockets.has(socket)) return;
      const closeCode = this.#receive(socket, String(data));
      if (closeCode) this.#close(socket, closeCode);
    });
    socket.on('close', (code) => this.#detach(socket, code));
    send(socket, Op.Hello, { heartbeat_interval: HEARTBEAT_INTERVAL_MS });
  }

  /** As on Discord, two processes that run the same shard both get the event. */
  dispatch(serverId: string | undefined, event: string, data: unknown, intent = 0): void {
    for (const session of this.#sessions.values()) {
      if (session.covers(serverId) && (session.intents & intent) === intent) session.dispatch(event, data);
    }
  }

  announceServer(server: Server): void {
    this.dispatch(server.id, 'GUILD_CREATE', this.#guild(server), Intent.Guilds);
  }

  announceLoss({ id }: Server, isOutage: boolean): void {
    this.dispatch(id, 'GUILD_DELETE', { id, ...(isOutage && { unavailable: true }) }, Intent.Guilds);
  }

  announceChannel(channel: Channel): void {
    const event = channel.kind === 'thread' ? 'THREAD_CREATE' : 'CHANNEL_CREATE';
    this.#announce(event, channel);
  }

  announceDeletion(channel: Channel): void {
    const event = channel.kind === 'thread' ? 'THREAD_DELETE' : 'CHANNEL_DELETE';
    this.#announce(event, channel);
  }

  #announce(event: string, channel: Channel): void {
    if (this.#options.directory.hasBot(channel))
      this.dispatch(channel.server?.id, event, channelPayload(channel), Intent.Guilds);
  }

  drop(): void {
    for (const socket of [...this.#sockets, ...this.#silenced]) this.#close(socket, Close.UnknownError);
    this.#silenced.clear();
  }

  silence(): void {
    for (const socket of this.#sockets) {
      this.#silenced.add(socket);
      this.#detach(socket, Close.UnknownError);
    }
  }

  /** Returns a close code when the frame ends the connection. */
  #receive(socket: WebSocket, text: string): Close | undefined {
    const frame = parseFrame(text);
    if (!frame) return Close.DecodeError;
    const authenticated = this.#sessionOn(socket) !== undefined;
    switch (frame.op) {
      case Op.Heartbeat:
        send(socket, Op.HeartbeatAck, null);
        return undefined;
      case Op.Identify:
        return authenticated ? Close.AlreadyAuthenticated : this.#identify(socket, frame.d);
      case Op.Resume:
        return authenticated ? Close.AlreadyAuthenticated : this.#resume(socket, frame.d);
      default:
        if (!(frame.op in Op)) return Close.UnknownOpcode;
        return authenticated ? undefined : Close.NotAuthenticated;
    }
  }

  #identify(socket: WebSocket, data: unknown): Close | undefined {
    const identify = identifySchema.safeParse(data).data;
    if (!identify) return Close.DecodeError;
    const { token, intents, shard } = identify;
    if (!this.#isBotToken(token)) return Close.AuthenticationFailed;
    if (shard[0] < 0 || shard[0] >= shard[1]) return Close.InvalidShard;
    if (intents & ~KNOWN_INTENTS) return Close.InvalidIntents;
    if (intents & PRIVILEGED_INTENTS) return Close.DisallowedIntents;

    // A shard that starts afresh will not come back for the session it lost.
    for (const old of this.#sessions.values()) {
      if (!old.socket && old.shardId === shard[0]) this.#sessions.delete(old.id);
    }
    const session = new GatewaySession(socket, shard, intents);
    this.#sessions.set(session.id, session);
    this.#welcome(session);
    this.#options.onShardsChanged();
    return undefined;
  }

  #welcome(session: GatewaySession): void {
    const { directory, url } = this.#options;
    const servers = [...directory.servers.values()].filter(({ id }) => session.covers(id));
    session.dispatch('READY', {
      v: 10,
      user: botPayload(directory.bot),
      application: { id: directory.bot.id, flags: 0 },
      guilds: servers.map(({ id }) => ({ id, unavailable: true })),
      session_id: session.id,
      resume_gateway_url: url,
      shard: [session.shardId, session.shardCount],
    });
    if (session.intents & Intent.Guilds) {
      for (const server of servers) session.dispatch('GUILD_CREATE', this.#guild(server));
    }
  }

  #resume(socket: WebSocket, data: unknown): Close | undefined {
    const resume = resumeSchema.safeParse(data).data;
    if (!resume) return Close.DecodeError;
    if (!this.#isBotToken(resume.token)) return Close.AuthenticationFailed;
    const session = this.#sessions.get(resume.session_id);
    const missed = session?.framesAfter(resume.seq);
    if (!session || !missed) {
      send(socket, Op.InvalidSession, false);
      return undefined;
    }
    if (session.socket) this.#close(session.socket, Close.UnknownError);
    session.socket = socket;
    for (const frame of missed) socket.send(frame);
    session.dispatch('RESUMED', {});
    this.#options.onShardsChanged();
    return undefined;
  }

  #close(socket: WebSocket, code: Close): void {
    this.#detach(socket, code);
    socket.close(code, Close[code]);
  }

  #detach(socket: WebSocket, closeCode: number): void {
    this.#sockets.delete(socket);
    const session = this.#sessionOn(socket);
    if (!session) return;
    session.socket = undefined;
    if (FINAL_CLOSE_CODES.includes(closeCode)) this.#sessions.delete(session.id);
    this.#options.onShardsChanged();
  }

  #sessionOn(socket: WebSocket): GatewaySession | undefined {
    return [...this.#sessions.values()].find((session) => session.socket === socket);
  }

  #isBotToken(token: string): boolean {
    return token.replace(/^Bot /, '') === this.#options.botToken;
  }

  #guild(server: Server): object {
    const { directory } = this.#options;
    return guildPayload(server, directory.channelsOf(server), directory.bot);
  }
}

function send(socket: WebSocket, op: Op, data: unknown): void {
  socket.send(JSON.stringify({ op, d: data, s: null, t: null }));
}

function parseFrame(text: string): z.output<typeof frameSchema> | undefined {
  if (Buffer.byteLength(text) > MAX_FRAME_BYTES) return undefined;
  try {
    return frameSchema.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}
