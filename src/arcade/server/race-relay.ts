import { randomUUID } from 'node:crypto';
import type { WebSocket } from 'ws';
import { z } from 'zod';
import type { LevelRef, RaceRequest } from '../protocol.ts';
import { COUNTDOWN_MS, POSITIONS_PER_SECOND } from '../protocol.ts';
import type { Games } from './games.ts';
import type { RaceRooms, Racer } from './race-rooms.ts';
import { tell } from './race-rooms.ts';
import { RateLimit } from './rate-limit.ts';
import { parseJson, Refusal } from './refusal.ts';
import type { Sessions } from './sessions.ts';

const MOST_MESSAGE_BYTES = 1024;
const HELLO_WITHIN_MS = 5000;
/** Finds dead connections, and keeps a proxy from closing an idle one. */
const PING_EVERY_MS = 25_000;
const POLICY_VIOLATION = 1008;

const raceId = z.string().max(40);

const requestSchema: z.ZodType<RaceRequest> = z.discriminatedUnion('type', [
  z.object({ type: z.literal('hello'), session: z.string() }),
  z.object({ type: z.literal('start'), gameId: z.string(), levelId: z.string() }),
  z.object({
    type: z.literal('position'),
    raceId,
    tick: z.int(),
    x: z.int(),
    y: z.int(),
    facing: z.int(),
    pose: z
      .string()
      .regex(/^[a-z-]{0,16}$/)
      .optional(),
  }),
  z.object({ type: z.literal('finish'), raceId, ticks: z.int().nonnegative() }),
]);

function keepAlive(socket: WebSocket): void {
  let hasAnswered = true;
  const timer = setInterval(() => {
    if (hasAnswered) socket.ping();
    else socket.terminate();
    hasAnswered = false;
  }, PING_EVERY_MS).unref();
  socket.on('pong', () => {
    hasAnswered = true;
  });
  socket.on('close', () => clearInterval(timer));
}

/** Checks what each page sends, and passes it to the others in its Activity. Nothing here reaches a board. */
export class RaceRelay {
  private readonly sessions: Sessions;
  private readonly rooms: RaceRooms;
  private readonly games: Games;
  /** The burst covers the positions that pile up while a connection stalls. */
  private readonly messages = new RateLimit({
    burst: 10 * POSITIONS_PER_SECOND,
    perSecond: 2 * POSITIONS_PER_SECOND,
  });
  /** For the messages that interrupt everyone else. */
  private readonly interruptions = new RateLimit({ burst: 10, perSecond: 1000 / COUNTDOWN_MS });

  constructor(sessions: Sessions, rooms: RaceRooms, games: Games) {
    this.sessions = sessions;
    this.rooms = rooms;
    this.games = games;
  }

  /** A refusal closes the socket, with its cause as the reason. */
  accept(socket: WebSocket): void {
    let racer: Racer | undefined;
    const impatience = setTimeout(() => socket.terminate(), HELLO_WITHIN_MS).unref();
    const leave = (): void => {
      clearTimeout(impatience);
      if (racer) this.rooms.leave(racer);
    };
    keepAlive(socket);
    socket.on('close', leave).on('message', (data: Buffer) => {
      if (socket.readyState !== socket.OPEN) return;
      try {
        if (data.length > MOST_MESSAGE_BYTES) throw new Refusal('oversized');
        const request = parseJson(requestSchema, data.toString());
        if (racer) this.pass(racer, request);
        else racer = this.admit(socket, request);
        clearTimeout(impatience);
      } catch (error) {
        leave();
        socket.close(POLICY_VIOLATION, error instanceof Refusal ? error.cause : 'unavailable');
      }
    });
  }

  private admit(socket: WebSocket, request: RaceRequest): Racer {
    if (request.type !== 'hello') throw new Refusal('signed-out');
    const { userId, name, instanceId } = this.sessions.read(request.session);
    this.interruptions.take(userId);
    const racer = { socket, instanceId, player: { id: userId, name } };
    this.rooms.join(racer);
    return racer;
  }

  private pass(racer: Racer, request: RaceRequest): void {
    const { instanceId, player } = racer;
    this.messages.take(player.id);
    if (request.type === 'hello') throw new Refusal('malformed');
    if (request.type === 'start') this.countDown(racer, request);
    else this.rooms.announce(instanceId, { ...request, player });
  }

  private countDown(racer: Racer, { gameId, levelId }: LevelRef): void {
    const { instanceId, player } = racer;
    this.games.level({ gameId, levelId });
    this.interruptions.take(player.id);
    const race = { raceId: randomUUID(), gameId, levelId, startsInMs: COUNTDOWN_MS };
    tell(racer, { type: 'countdown', player, ...race });
    this.rooms.announce(instanceId, { type: 'countdown', player, ...race });
  }
}
