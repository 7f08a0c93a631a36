import {
  type LevelRef,
  type Person,
  type Position,
  type RaceNews,
  type RaceRequest,
  ROUTES,
} from '../../protocol.ts';
import type { Account } from './account.ts';
import { Store } from './store.ts';

const RECONNECT_MS = 4000;

export interface Racer {
  player: Person;
  /** The last two positions, and when the later one came. */
  from: Position;
  to: Position;
  heardAt: number;
}

export interface Race extends LevelRef {
  raceId: string;
  starter: Person;
  /** On the clock of `performance.now()`. */
  startsAt: number;
  racers: Map<string, Racer>;
  finishes: Store<{ player: Person; ticks: number }[]>;
}

/** The line to the other people in this Activity. */
export class RaceLink {
  readonly others = new Store<Person[]>([]);
  /** The race that was called last. */
  readonly called = new Store<Race | undefined>(undefined);
  /** The race that this player is in, which may be an earlier one. */
  joined: Race | undefined;
  readonly #account: Account;
  #socket: WebSocket | undefined;

  constructor(account: Account) {
    this.#account = account;
  }

  connect(): void {
    const { session } = this.#account;
    if (!session) return;
    const socket = new WebSocket(new URL(ROUTES.race, location.origin.replace('http', 'ws')));
    this.#socket = socket;
    socket.onopen = (): void => this.send({ type: 'hello', session });
    socket.onmessage = ({ data }): void => this.#hear(JSON.parse(data));
    socket.onclose = async ({ reason }): Promise<void> => {
      this.others.set([]);
      if (reason === 'signed-out') await this.#account.renew();
      setTimeout(() => this.connect(), RECONNECT_MS);
    };
  }

  send(request: RaceRequest): void {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(request));
  }

  #hear(news: RaceNews): void {
    if (news.type === 'welcome') return;
    const { player } = news;
    if (news.type === 'present' || news.type === 'left') {
      const rest = this.others.get().filter(({ id }) => id !== player.id);
      this.others.set(news.type === 'present' ? [...rest, player] : rest);
      if (news.type === 'left') this.joined?.racers.delete(player.id);
    } else if (news.type === 'countdown') {
      const { raceId, gameId, levelId, startsInMs } = news;
      const startsAt = performance.now() + startsInMs;
      const finishes: Race['finishes'] = new Store<{ player: Person; ticks: number }[]>([]);
      this.called.set({ raceId, gameId, levelId, starter: player, startsAt, racers: new Map(), finishes });
    } else if (news.raceId === this.joined?.raceId) {
      const { racers, finishes } = this.joined;
      if (news.type === 'position') {
        const from = racers.get(player.id)?.to ?? news;
        racers.set(player.id, { player, from, to: news, heardAt: performance.now() });
      } else {
        const rest = finishes.get().filter((finish) => finish.player.id !== player.id);
        finishes.set([...rest, { player, ticks: news.ticks }]);
      }
    }
  }
}
