import type { WebSocket } from 'ws';
import {
  type Answer,
  ClientRefusal,
  type LocalDiscord,
  type Message,
  type OpenModal,
  type Seat,
} from '../discord/local-discord.ts';
import { isEphemeral, isVisibleTo } from '../discord/message-store.ts';
import { readAsk } from './asks.ts';
import type { Cast } from './cast.ts';
import type { Ask, News, Post, Reply } from './protocol.ts';

const HISTORY_LENGTH = 100;
const POLICY_VIOLATION = 1008;

/** What Discord's client would remember about a message. Shared, so that it outlives a reload. */
export type Note = { command?: string; dismissed?: boolean };

export type Venue = {
  discord: LocalDiscord;
  cast: Cast;
  notes: ReadonlyMap<string, Note>;
  annotate(message: Message, note: Note): void;
};

/** One open page: it sits somewhere, acts as that user and hears only what that user may see. */
export class Visitor {
  readonly #socket: WebSocket;
  readonly #venue: Venue;
  #seat?: Seat;
  #modal?: OpenModal;

  constructor(socket: WebSocket, venue: Venue) {
    this.#socket = socket;
    this.#venue = venue;
    socket.on('message', (data) => void this.#hear(String(data)));
  }

  tell(news: News): void {
    this.#socket.send(JSON.stringify(news));
  }

  show(message: Message): void {
    if (message.channel_id !== this.#seat?.channel.id || !isVisibleTo(this.#seat.user, message)) return;
    const [post] = this.#postsOf([message]);
    this.tell(post ? { type: 'post', post } : { type: 'gone', messageId: message.id });
  }

  #postsOf(messages: Message[]): Post[] {
    return messages.flatMap((message) => {
      const { command, dismissed } = this.#venue.notes.get(message.id) ?? {};
      return dismissed ? [] : { ...message, command };
    });
  }

  async #hear(data: string): Promise<void> {
    const frame = readAsk(data);
    if (!frame) return this.#socket.close(POLICY_VIOLATION, 'Unreadable request');
    const reply = await this.#act(frame.ask).catch(
      (error: Error): Reply => ({ kind: 'refused', reason: error.message }),
    );
    this.tell({ type: 'reply', id: frame.id, reply });
  }

  async #act(ask: Ask): Promise<Reply> {
    const { discord, cast, annotate } = this.#venue;
    if (ask.type === 'sit') {
      this.#seat = cast.seat(ask.playerId, ask.placeId);
      this.#modal = undefined;
    }
    const seat = this.#seat;
    if (!seat) throw new ClientRefusal('Choose a player and a channel first');
    switch (ask.type) {
      case 'sit':
        this.tell({ type: 'history', posts: this.#postsOf(discord.messages(seat)).slice(-HISTORY_LENGTH) });
        return { kind: 'done' };
      case 'command': {
        const answer = await discord.command(seat, ask.name, ask.options);
        const message = answer.kind === 'message' && discord.message(answer.message.id);
        if (message) annotate(message, { command: ask.name });
        return this.#replyTo(answer);
      }
      case 'suggest':
        return this.#replyTo(await discord.autocomplete(seat, ask.name, ask.option, ask.typed, ask.options));
      case 'click':
        return this.#replyTo(await discord.click(seat, this.#find(ask.messageId), ask.customId, ask.values));
      case 'submit':
        if (!this.#modal) throw new ClientRefusal('That form is no longer open');
        return this.#replyTo(await discord.submit(seat, this.#modal, ask.fields));
      case 'dismiss': {
        const message = this.#find(ask.messageId);
        if (isEphemeral(message) && isVisibleTo(seat.user, message)) annotate(message, { dismissed: true });
        return { kind: 'done' };
      }
    }
  }

  #find(id: string): Message {
    const message = this.#venue.discord.message(id);
    if (!message) throw new ClientRefusal('That message is gone');
    return message;
  }

  #replyTo(answer: Answer): Reply {
    switch (answer.kind) {
      case 'unanswered':
        return { kind: 'refused', reason: 'The bot did not respond' };
      case 'choices':
        return { kind: 'choices', choices: answer.choices };
      case 'modal':
        this.#modal = answer.modal;
        return { kind: 'modal', modal: answer.modal };
      default:
        return { kind: answer.kind, messageId: answer.message.id };
    }
  }
}
