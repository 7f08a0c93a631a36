import { randomUUID } from 'node:crypto';
import type { WebSocket } from 'ws';
import type { Person, RaceNews } from '../protocol.ts';
import type { RaceBridge } from './race-bridge.ts';

/** A page that reads nothing misses news, and does not pile it up here. */
const MOST_UNSENT_BYTES = 64 * 1024;

export interface Racer {
  socket: WebSocket;
  instanceId: string;
  player: Person;
}

type PlayerNews = Extract<RaceNews, { player: Person }>;

interface Envelope {
  processId: string;
  news: PlayerNews;
  /** A newcomer asks who else is there. */
  isArrival?: boolean;
}

export function tell({ socket }: Racer, news: RaceNews): void {
  if (socket.bufferedAmount < MOST_UNSENT_BYTES) socket.send(JSON.stringify(news));
}

/** The people in each Activity who have reached this process. No race is remembered: news is only passed on. */
export class RaceRooms {
  private readonly processId = randomUUID();
  private readonly rooms = new Map<string, Map<string, Racer>>();
  private readonly bridge?: RaceBridge;

  constructor(bridge?: RaceBridge) {
    this.bridge = bridge;
  }

  /** A player has one seat, so a new connection takes over from the old. */
  join(racer: Racer): void {
    const { instanceId, player } = racer;
    const room = this.rooms.get(instanceId) ?? this.open(instanceId);
    room.get(player.id)?.socket.close(1000, 'replaced');
    room.set(player.id, racer);
    tell(racer, { type: 'welcome' });
    this.announce(instanceId, { type: 'present', player }, true);
  }

  leave(racer: Racer): void {
    const { instanceId, player } = racer;
    const room = this.rooms.get(instanceId);
    if (room?.get(player.id) !== racer) return;
    room.delete(player.id);
    this.announce(instanceId, { type: 'left', player });
    if (room.size > 0) return;
    this.rooms.delete(instanceId);
    this.bridge?.unsubscribe(instanceId);
  }

  announce(instanceId: string, news: PlayerNews, isArrival?: boolean): void {
    const envelope: Envelope = { processId: this.processId, news, isArrival };
    this.bridge?.publish(instanceId, JSON.stringify(envelope));
    this.deliver(instanceId, envelope);
  }

  close(): void {
    for (const racer of [...this.rooms.values()].flatMap((room) => [...room.values()])) {
      this.leave(racer);
      racer.socket.close(1001, 'stopping');
    }
    this.bridge?.close();
  }

  private open(instanceId: string): Map<string, Racer> {
    const room = new Map<string, Racer>();
    this.rooms.set(instanceId, room);
    const hear = (text: string): void => {
      const envelope: Envelope = JSON.parse(text);
      if (envelope.processId !== this.processId) this.deliver(instanceId, envelope);
    };
    // Answers to the first arrival may have come before this process listened, so it asks again.
    void this.bridge?.subscribe(instanceId, hear).then(() => {
      for (const { player } of room.values()) this.announce(instanceId, { type: 'present', player }, true);
    });
    return room;
  }

  private deliver(instanceId: string, { news, isArrival }: Envelope): void {
    for (const racer of this.rooms.get(instanceId)?.values() ?? []) {
      const { player } = racer;
      if (player.id === news.player.id) continue;
      tell(racer, news);
      if (isArrival) this.announce(instanceId, { type: 'present', player });
    }
  }
}
