import type { APIUser } from 'discord.js';
import type { OpenModal } from '../discord/model.ts';
import type { OpenActivity, PageRequest, Post, Reply, ServerEvent, Welcome } from '../server/protocol.ts';
import { Connection } from './connection.ts';
import type { Side } from './keys.ts';
import { hasControls, isPrivate, runOf, writtenAt } from './parts.ts';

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
  activity?: OpenActivity;
  /** Who is in the open Activity. */
  participants: APIUser[];
  problem?: string;
  /** The request that the bot is answering now. */
  pending?: PageRequest;
  /** The bot's last answer to this page. A new object each time, since each is brought into view. */
  answer?: { messageId: string };
};

type Queued = { decide: () => PageRequest | undefined; onReply?: (reply: Reply) => void };

/** The page's state, and everything that changes it. */
class Client {
  state: State;
  readonly #listeners = new Set<() => void>();
  readonly #connection = new Connection();
  /** The player's own messages and those that took their click, in the order they last turned to them. */
  #used = new Set<string>();
  #queue: Queued[] = [];

  constructor() {
    // The seat is in the address, so that it survives a reload and two tabs can be two players.
    const seat = new URLSearchParams(location.hash.slice(1));
    this.state = {
      online: false,
      posts: [],
      participants: [],
      side: 'right',
      playerId: seat.get('as') ?? '',
      placeId: seat.get('in') ?? '',
    };
  }

  /** The message that keys act on. An edit that somebody else caused does not change it. */
  get active(): Post | undefined {
    return this.#playable.at(-1);
  }

  get #playable(): Post[] {
    const posts = new Map(this.state.posts.map((post) => [post.id, post]));
    return [...this.#used].flatMap((id) => posts.get(id) ?? []).filter(hasControls);
  }

  /** The game that the active message took the keys from, as a leaderboard or a shared game's private menu does. */
  get gameBehind(): Post | undefined {
    const { active } = this;
    const run = active && runOf(active);
    if (!run) return this.#playable.findLast(runOf);
    if (!isPrivate(active)) return undefined;
    return this.#playable.findLast((post) => runOf(post) === run && !isPrivate(post));
  }

  /** Gives a message the keys, and brings it into view. */
  turnTo(messageId: string): void {
    this.#use(messageId);
    this.set({ answer: { messageId } });
  }

  #use(messageId: string): void {
    this.#used.delete(messageId);
    this.#used.add(messageId);
  }

  #isOwn(post: Post): boolean {
    return post.interaction_metadata?.user.id === this.state.playerId;
  }

  /** How many requests wait behind the pending one. */
  get waiting(): number {
    return this.#queue.length;
  }

  connect(): void {
    this.#connection.open(
      (event) => this.#receive(event),
      () => this.set({ online: false, modal: undefined, activity: undefined }),
    );
  }

  set(changes: Partial<State>): void {
    this.state = { ...this.state, ...changes };
    for (const listener of this.#listeners) listener();
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return (): void => void this.#listeners.delete(listener);
  };

  closeActivity(): void {
    this.set({ activity: undefined });
    void this.request({ type: 'leaveActivity' });
  }

  switchTo(playerId: string, placeId: string): void {
    this.#queue = [];
    this.#used.clear();
    history.replaceState(null, '', `#${new URLSearchParams({ as: playerId, in: placeId })}`);
    this.set({ playerId, placeId, side: 'right', modal: undefined, problem: undefined, answer: undefined });
    this.send({ type: 'switchTo', playerId, placeId });
  }

  /** Outside the queue: for requests that make no move. */
  request(request: PageRequest): Promise<Reply> {
    return this.#connection.request(request);
  }

  /** A request that is already on its way, as after a double click, is not sent again. */
  send(request: PageRequest): void {
    if (request.type === 'click' && JSON.stringify(request) === JSON.stringify(this.state.pending)) return;
    this.enqueue(() => request);
  }

  /** `decide` runs once all before it are answered, so it sees the screen that they led to. */
  enqueue(decide: Queued['decide'], onReply?: Queued['onReply']): void {
    this.#queue.push({ decide, onReply });
    if (!this.state.pending) void this.#drain();
  }

  async #drain(): Promise<void> {
    for (let request = this.#queue.shift(); request; request = this.#queue.shift()) {
      const pending = request.decide();
      if (!pending) continue;
      if (pending.type === 'click' && this.#used.has(pending.messageId)) this.#use(pending.messageId);
      this.set({ pending, problem: undefined });
      const { playerId, placeId } = this.state;
      const reply = await this.#connection.request(pending);
      if (playerId === this.state.playerId && placeId === this.state.placeId) this.#take(reply);
      request.onReply?.(reply);
    }
    this.set({ pending: undefined });
  }

  #take(reply: Reply): void {
    if (reply.kind === 'update') this.#used.add(reply.messageId);
    if ('messageId' in reply) this.set({ answer: { messageId: reply.messageId } });
    if (reply.kind === 'modal') this.set({ modal: reply.modal });
    if (reply.kind === 'activity') this.set({ activity: reply.activity, participants: reply.participants });
    if (reply.kind === 'refused') this.set({ problem: reply.reason });
    // Keys pressed ahead were meant for a screen that did not come.
    if (['modal', 'activity', 'refused'].includes(reply.kind)) this.#queue = [];
  }

  #receive(event: ServerEvent): void {
    const { welcome, posts, playerId, placeId } = this.state;
    if (event.type === 'welcome') {
      const known = (all: { id: string }[], id: string): string =>
        (all.find((each) => each.id === id) ?? all[0])?.id ?? '';
      this.set({ welcome: event.welcome, online: false });
      this.switchTo(known(event.welcome.players, playerId), known(event.welcome.places, placeId));
    } else if (event.type === 'history') {
      const own = event.posts.filter((post) => this.#isOwn(post)).sort((a, b) => writtenAt(a) - writtenAt(b));
      this.#used = new Set(own.map(({ id }) => id));
      this.set({
        welcome: welcome && { ...welcome, commands: event.commands },
        posts: event.posts,
        online: true,
      });
      const shown = this.active ?? event.posts.at(-1);
      this.set({ answer: shown && { messageId: shown.id } });
    } else if (event.type === 'participants') {
      this.set({ participants: event.participants });
    } else if (event.type === 'gone') {
      this.set({ posts: posts.filter(({ id }) => id !== event.messageId) });
    } else if (event.type === 'post') {
      const index = posts.findIndex(({ id }) => id === event.post.id);
      this.set({ posts: index < 0 ? [...posts, event.post] : posts.with(index, event.post) });
      if (index < 0 && this.#isOwn(event.post)) this.turnTo(event.post.id);
    }
  }
}

export const client: Client = new Client();
