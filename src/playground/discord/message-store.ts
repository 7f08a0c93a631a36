import type { EventEmitter } from 'node:events';
import { MessageFlags } from 'discord.js';
import { finalFiles, type StoredFile } from './attachments.ts';
import { invalidForm, refusal } from './errors.ts';
import { type Draft, type Envelope, snapshotOf, type Version } from './message-snapshot.ts';
import type { LocalDiscordEvents, Message, Seat, Upload, User } from './model.ts';
import { type AllowedMentions, INTERACTION_MENTIONS } from './rules/mentions.ts';
import { isEmptyMessage, type MessageBody, wholeMessageFaults } from './rules/message.ts';
import type { WallClock } from './wall-clock.ts';

export const MAX_MESSAGES_PER_CHANNEL = 1000;

type Entry = { envelope: Envelope; version: Version; message: Message };

export type Edit = {
  body: MessageBody;
  uploads: Upload[];
  /** Applies when the body has no `allowed_mentions`: an edit does not inherit the earlier setting. */
  defaultMentions: AllowedMentions;
  isUpdateCallback?: boolean;
};

export function isEphemeral(message: Message): boolean {
  return (message.flags & MessageFlags.Ephemeral) !== 0;
}

export function isVisibleTo(user: User, message: Message): boolean {
  return !isEphemeral(message) || message.interaction_metadata?.user.id === user.id;
}

/** Every message and its files. Nothing is stored unless Discord would accept it. */
export class MessageStore {
  readonly #entries = new Map<string, Entry>();
  /** Each channel's entries, least recently written first, so that the cap spares messages in use. */
  readonly #channels = new Map<string, Map<string, Entry>>();
  readonly #origin: string;
  readonly #clock: WallClock;
  readonly #events: EventEmitter<LocalDiscordEvents>;

  constructor(origin: string, clock: WallClock, events: EventEmitter<LocalDiscordEvents>) {
    this.#origin = origin;
    this.#clock = clock;
    this.#events = events;
  }

  find(id: string): Message | undefined {
    return this.#entries.get(id)?.message;
  }

  file(messageId: string, fileId: string): StoredFile | undefined {
    return this.#entries.get(messageId)?.version.files.find(({ id }) => id === fileId);
  }

  seenFrom({ user, channel }: Seat): Message[] {
    return [...(this.#channels.get(channel.id)?.values() ?? [])]
      .map(({ message }) => message)
      .filter((message) => isVisibleTo(user, message))
      .sort((one, other) => Number(BigInt(one.id) - BigInt(other.id)));
  }

  create(envelope: Envelope, body: MessageBody, uploads: Upload[]): Message {
    const { content, embeds, components } = body;
    const draft = { content, embeds, components, flags: body.flags ?? 0 };
    const files = finalFiles(body.attachments, uploads, [], this.#clock);
    check(draft, files);
    const mentions = body.allowed_mentions ?? INTERACTION_MENTIONS;
    return this.#save(envelope, { draft, files, mentions, editedAt: null });
  }

  /** The "thinking" placeholder of a deferred reply. */
  createLoading(envelope: Envelope, flags: number): Message {
    const draft = { flags: flags | MessageFlags.Loading };
    return this.#save(envelope, { draft, files: [], mentions: {}, editedAt: null });
  }

  edit(id: string, { body, uploads, defaultMentions, isUpdateCallback }: Edit): Message {
    const { envelope, version } = this.#require(id);
    const { content = version.draft.content, embeds = version.draft.embeds } = body;
    const { components = version.draft.components } = body;
    const draft = { content, embeds, components, flags: flagsAfterEdit(version.draft.flags, body.flags) };

    // Discord is reported to drop unlisted files in these two cases, so a bot must not count on them.
    const dropsUnlisted = !body.attachments && (uploads.length > 0 || (isUpdateCallback && body.components));
    const files = finalFiles(body.attachments, uploads, dropsUnlisted ? [] : version.files, this.#clock);
    check(draft, files);

    const mentions = body.allowed_mentions ?? defaultMentions;
    return this.#save(envelope, {
      draft,
      files,
      mentions,
      editedAt: new Date(this.#clock.now()).toISOString(),
    });
  }

  delete(id: string): void {
    const { message } = this.#require(id);
    this.#entries.delete(id);
    this.#channels.get(message.channel_id)?.delete(id);
    this.#events.emit('messageDelete', message);
  }

  #require(id: string): Entry {
    const entry = this.#entries.get(id);
    if (!entry) throw refusal('unknownMessage');
    return entry;
  }

  #save(envelope: Envelope, version: Version): Message {
    const entry = { envelope, version, message: snapshotOf(this.#origin, envelope, version) };
    const channel = this.#channels.get(envelope.channel_id) ?? new Map<string, Entry>();
    this.#channels.set(envelope.channel_id, channel);
    channel.delete(envelope.id);
    channel.set(envelope.id, entry);
    this.#entries.set(envelope.id, entry);

    const [stalest] = channel.keys();
    if (stalest && channel.size > MAX_MESSAGES_PER_CHANNEL) this.delete(stalest);
    this.#events.emit('message', entry.message);
    return entry.message;
  }
}

function check(draft: Draft, files: StoredFile[]): void {
  if (isEmptyMessage(draft, files.length)) throw refusal('emptyMessage');
  const filenames = files.map(({ filename }) => filename);
  const faults = wholeMessageFaults(draft, filenames);
  if (faults.length > 0) throw invalidForm(faults);
}

/** Visibility is fixed, and the V2 flag can be gained but never lost. */
function flagsAfterEdit(current: number, requested: number | null | undefined): number {
  const kept = current & ~(MessageFlags.Loading | MessageFlags.SuppressEmbeds);
  return kept | ((requested ?? current) & (MessageFlags.IsComponentsV2 | MessageFlags.SuppressEmbeds));
}
