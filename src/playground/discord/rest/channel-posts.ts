import { MessageType } from 'discord.js';
import { parseForm, refusal } from '../errors.ts';
import type { Message, Submission } from '../model.ts';
import { botPayload } from '../payloads.ts';
import { BOT_MENTIONS } from '../rules/mentions.ts';
import { messageBody } from '../rules/message.ts';
import type { World } from '../world.ts';

/** Discord documents "the past few minutes". */
const NONCE_LIFE_MS = 3 * 60_000;

/** Messages that the bot posts unasked. */
export class ChannelPosts {
  readonly #world: World;
  readonly #byNonce = new Map<string | number, Message>();

  constructor(world: World) {
    this.#world = world;
  }

  create(channelId: string, { body: given, uploads }: Submission): Message {
    const { clock, directory, messages, permissions } = this.#world;
    const channel = directory.channels.get(channelId);
    if (!channel) throw refusal('unknownChannel');
    permissions.requireBotMayPost(channel, uploads.length > 0);
    const body = parseForm(messageBody, given);
    const nonce = body.nonce ?? undefined;

    for (const [old, { timestamp }] of this.#byNonce) {
      if (clock.now() - Date.parse(timestamp) > NONCE_LIFE_MS) this.#byNonce.delete(old);
    }
    const earlier = body.enforce_nonce && nonce !== undefined && this.#byNonce.get(nonce);
    if (earlier) return earlier;

    const envelope = {
      id: clock.nextId(),
      channel_id: channel.id,
      type: MessageType.Default,
      author: botPayload(directory.bot),
      timestamp: new Date(clock.now()).toISOString(),
    };
    const mentions = body.allowed_mentions ?? BOT_MENTIONS;
    const message = messages.create(envelope, { ...body, allowed_mentions: mentions }, uploads);
    if (channel.threadState === 'archived') channel.threadState = 'open';
    if (nonce !== undefined) this.#byNonce.set(nonce, message);
    return message;
  }
}
