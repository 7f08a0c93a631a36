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
import type { PageRequest, Post, Reply, ServerEvent } from './protocol.ts';
import { readRequest } from './requests.ts';
import type { SampleData } from './sample-data.ts';

const HISTORY_LENGTH = 100;
const POLICY_VIOLATION = 1008;

/** What Discord's client would remember about a message. Shared, so that it outlives a reload. */
export type Note = { command?: string; dismissed?: boolean };

export type SharedState = {
  discord: LocalDiscord;
  sampleData: SampleData;
  notes: ReadonlyMap<string, Note>;
  annotate(message: Message, note: Note): void;
};

/** One open page: it acts as one user in one channel, and gets only what that user may see. */
export class PageSession {
  readonly #socket: WebSocket;
  readonly #shared: SharedState;
  #seat?: Seat;
  #modal?: OpenModal;

  constructor(socket: WebSocket, shared: SharedState) {
    this.#socket = socket;
    this.#shared = shared;
    socket.on('message', (data) => void this.#receive(String(data)));
  }

  send(event: ServerEvent): void {
    this.#socket.send(JSON.stringify(event));
  }

  show(message: Message): void {
    if (message.channel_id !== this.#seat?.channel.id || !isVisibleTo(this.#seat.user, message)) return;
    const [post] = this.#postsOf([message]);
    this.send(post ? { type: 'post', post } : { type: 'gone', messageId: message.id });
  }

  #postsOf(messages: Message[]): Post[] {
    return messages.flatMap((message) => {
      const { command, dismissed } = this.#shared.notes.get(message.id) ?? {};
      return dismissed ? [] : { ...message, command };
    });
  }

  async #receive(data: string): Promise<void> {
    const frame = readRequest(data);
    if (!frame) return this.#socket.close(POLICY_VIOLATION, 'Unreadable request');
    const reply = await this.#act(frame.request).catch(
      (error: Error): Reply => ({ kind: 'refused', reason: error.message }),
    );
    this.send({ type: 'reply', id: frame.id, reply });
  }

  async #act(request: PageRequest): Promise<Reply> {
    const { discord, sampleData, annotate } = this.#shared;
    if (request.type === 'switchTo') {
      this.#seat = sampleData.seat(request.playerId, request.placeId);
      this.#modal = undefined;
    }
    const seat = this.#seat;
    if (!seat) throw new ClientRefusal('Choose a player and a channel first');
    switch (request.type) {
      case 'switchTo':
        return this.#sendHistory(seat);
      case 'install':
        discord.installFor(seat.user);
        return this.#sendHistory(seat);
      case 'command': {
        const answer = await discord.command(seat, request.name, request.options);
        const message = answer.kind === 'message' && discord.message(answer.message.id);
        if (message) annotate(message, { command: request.name });
        return this.#replyTo(answer);
      }
      case 'suggest':
        return this.#replyTo(
          await discord.autocomplete(seat, request.name, request.option, request.typed, request.options),
        );
      case 'click':
        return this.#replyTo(
          await discord.click(seat, this.#find(request.messageId), request.customId, request.values),
        );
      case 'submit':
        if (!this.#modal) throw new ClientRefusal('That form is no longer open');
        return this.#replyTo(await discord.submit(seat, this.#modal, request.fields));
      case 'dismiss': {
        const message = this.#find(request.messageId);
        if (isEphemeral(message) && isVisibleTo(seat.user, message)) annotate(message, { dismissed: true });
        return { kind: 'done' };
      }
    }
  }

  #sendHistory(seat: Seat): Reply {
    const { discord } = this.#shared;
    const posts = this.#postsOf(discord.messages(seat)).slice(-HISTORY_LENGTH);
    this.send({ type: 'history', posts, commands: discord.commandsOffered(seat) });
    return { kind: 'done' };
  }

  #find(id: string): Message {
    const message = this.#shared.discord.message(id);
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
      case 'activity':
        return { kind: 'done' };
      default:
        return { kind: answer.kind, messageId: answer.message.id };
    }
  }
}
