import type { APIAttachment } from 'discord.js';
import { klona } from 'klona/json';
import type { StoredFile } from './attachments.ts';
import type { Message } from './model.ts';
import { fillInIds, flatten, textsIn } from './rules/component-tree.ts';
import { type AllowedMentions, pingsOf } from './rules/mentions.ts';
import { type MessageBody, mediaInMessage, referencedFilename } from './rules/message.ts';

/** What stays the same through every edit. */
export type Envelope = Pick<
  Message,
  | 'id'
  | 'channel_id'
  | 'type'
  | 'author'
  | 'timestamp'
  | 'application_id'
  | 'webhook_id'
  | 'interaction_metadata'
>;

/** What the bot wrote, with its `attachment://` references unresolved. */
export type Draft = Pick<MessageBody, 'content' | 'embeds' | 'components'> & { flags: number };

export type Version = {
  draft: Draft;
  files: StoredFile[];
  mentions: AllowedMentions;
  editedAt: string | null;
};

/** The message as Discord's API returns it. */
export function snapshotOf(origin: string, envelope: Envelope, version: Version): Message {
  const draft = klona(version.draft);
  const nodes = flatten(draft.components ?? []);
  fillInIds(nodes);

  const attachments = version.files.map((file) => attachmentOf(origin, envelope.id, file));
  const unused = new Set(attachments);
  for (const media of mediaInMessage(draft)) {
    const attachment = attachments.findLast(({ filename }) => filename === referencedFilename(media));
    if (!attachment) continue;
    const { id, url, proxy_url, content_type } = attachment;
    Object.assign(media, { url, proxy_url, content_type, attachment_id: id });
    unused.delete(attachment);
  }

  return deepFreeze({
    flags: draft.flags,
    ...envelope,
    content: draft.content ?? '',
    embeds: (draft.embeds ?? []) as Message['embeds'],
    components: (draft.components ?? []) as Message['components'],
    attachments: [...unused],
    edited_timestamp: version.editedAt,
    tts: false,
    pinned: false,
    mentions: [],
    mention_roles: [],
    mention_everyone: false,
    pings: pingsOf([draft.content ?? '', ...textsIn(nodes)], version.mentions),
  });
}

function attachmentOf(origin: string, messageId: string, file: StoredFile): APIAttachment {
  const { id, filename, description, contentType, bytes } = file;
  const url = `${origin}/attachments/${messageId}/${id}/${filename}`;
  return { id, filename, description, content_type: contentType, size: bytes.length, url, proxy_url: url };
}

/** The message without what only this Discord adds, so that a bot cannot come to rely on it. */
export function onTheWire({ pings: _pings, ...message }: Message): object {
  return message;
}

function deepFreeze<Value>(value: Value): Value {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
  for (const child of Object.values(value)) deepFreeze(child);
  return Object.freeze(value);
}
