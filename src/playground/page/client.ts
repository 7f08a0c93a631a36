import type { OpenModal } from '../discord/model.ts';
import type { Ask, News, Post, Reply, Welcome } from '../server/protocol.ts';
import { Connection } from './connection.ts';
import type { Side } from './keys.ts';
import { hasControls, writtenAt } from './parts.ts';

export type State = {
  welcome?: Welcome;
  /** Connected, and showing the chosen channel. */
  online: boolean;
  playerId: string;
  placeId: string;
  posts: Post[];
  /** The side last pressed on a pad. */
  side: Side;
  modal?: OpenModal;
  problem?: string;
  /** The request that the bot is answering now. */
  pending?: Ask;
  /** The bot's last answer to this page. A new object each time, since each is brought into view. */
  answer?: { messageId: string };
};

/** The page's state, and everything that changes it. */
class Client {
  state: State;
  onChange?: () => void;
  readonly #connection = new Connection();
  /** Other people's messages that took this player's click. */
  readonly #joined = new Set<string>();
  #queue: (() => Ask | undefined)[] = [];

  constructor() {
    // The seat is in the address, so that it survives a reload and two tabs can be two players.
    const seat = new URLSearchParams(location.hash.slice(1));
    this.state = {
      online: false,
      posts: [],
      side: 'right',
      playerId: seat.get('as') ?? '',
      placeId: seat.get('in') ?? '',
    };
  }

  /** The message that keys act on: this player's most recently written one that has controls. */
  get active(): Post | undefined {
    const { posts, playerId } = this.state;
    return posts
      .filter((post) => post.interaction_metadata?.user.id === playerId || this.#joined.has(post.id))
      .filter(hasControls)
      .sort((one, other) => writtenAt(one) - writtenAt(other))
      .at(-1);
  }

  /** How many requests wait behind the pending one. */
  get waiting(): number {
    return this.#queue.length;
  }

  connect(): void {
    this.#connection.open(
      (news) => this.#hear(news),
      () => this.set({ online: false, modal: undefined }),
    );
  }

  set(changes: Partial<State>): void {
    this.state = { ...this.state, ...changes };
    this.onChange?.();
  }

  sit(playerId: string, placeId: string): void {
    this.#queue = [];
    this.#joined.clear();
    history.replaceState(null, '', `#${new URLSearchParams({ as: playerId, in: placeId })}`);
    this.set({ playerId, placeId, side: 'right', modal: undefined, problem: undefined, answer: undefined });
    this.send({ type: 'sit', playerId, placeId });
  }

  /** Outside the queue: for requests that make no move. */
  ask(ask: Ask): Promise<Reply> {
    return this.#connection.ask(ask);
  }

  /** A request that is already on its way, as after a double click, is not sent again. */
  send(ask: Ask): void {
    if (ask.type === 'click' && JSON.stringify(ask) === JSON.stringify(this.state.pending)) return;
    this.enqueue(() => ask);
  }

  /** `decide` runs once all before it are answered, so it sees the screen that they led to. */
  enqueue(decide: () => Ask | undefined): void {
    this.#queue.push(decide);
    if (!this.state.pending) void this.#drain();
  }

  async #drain(): Promise<void> {
    for (let decide = this.#queue.shift(); decide; decide = this.#queue.shift()) {
      const pending = decide();
      if (!pending) continue;
      this.set({ pending, problem: undefined });
      const { playerId, placeId } = this.state;
      const reply = await this.#connection.ask(pending);
      if (playerId === this.state.playerId && placeId === this.state.placeId) this.#take(reply);
    }
    this.set({ pending: undefined });
  }

  #take(reply: Reply): void {
    if (reply.kind === 'update') this.#joined.add(reply.messageId);
    if ('messageId' in reply) this.set({ answer: { messageId: reply.messageId } });
    if (reply.kind === 'modal') this.set({ modal: reply.modal });
    if (reply.kind === 'refused') this.set({ problem: reply.reason });
    // Keys pressed ahead were meant for a screen that did not come.
    if (reply.kind === 'modal' || reply.kind === 'refused') this.#queue = [];
  }

  #hear(news: News): void {
    const { posts, playerId, placeId } = this.state;
    if (news.type === 'welcome') {
      const known = (all: { id: string }[], id: string): string =>
        (all.find((each) => each.id === id) ?? all[0])?.id ?? '';
      this.set({ welcome: news.welcome });
      this.sit(known(news.welcome.players, playerId), known(news.welcome.places, placeId));
    } else if (news.type === 'history') {
      this.set({ posts: news.posts, online: true });
      const shown = this.active ?? news.posts.at(-1);
      this.set({ answer: shown && { messageId: shown.id } });
    } else if (news.type === 'gone') {
      this.set({ posts: posts.filter(({ id }) => id !== news.messageId) });
    } else if (news.type === 'post') {
      const index = posts.findIndex(({ id }) => id === news.post.id);
      this.set({ posts: index < 0 ? [...posts, news.post] : posts.with(index, news.post) });
    }
  }
}

export const client: Client = new Client();
