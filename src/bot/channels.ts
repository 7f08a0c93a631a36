import {
  type Client,
  type GatewayChannelDeleteDispatchData,
  GatewayDispatchEvents,
  type REST,
  RESTJSONErrorCodes,
  Routes,
} from 'discord.js';
import { LRUCache } from 'lru-cache';
import { within } from '../clock/within.ts';
import type { Channels } from '../ui/discord.ts';
import { hasCode } from '../ui/discord-errors.ts';

const CHANNELS_CACHED = 10_000;
/** Discord bans addresses that keep being refused, as the bot is for a channel that it cannot see. */
const ANSWER_LIFE_MS = 5 * 60_000;
/** Discord allows three seconds for the whole answer. */
const PATIENCE_MS = 750;

interface Lookup {
  askedAt: number;
  isGone: Promise<boolean>;
}

/** Asks Discord, because the gateway tells nothing of a deletion while the bot was away or is no member. */
export class DiscordChannels implements Channels {
  private readonly rest: REST;
  private readonly lookups = new LRUCache<string, Lookup>({ max: CHANNELS_CACHED });

  constructor(client: Client) {
    this.rest = client.rest;
    client.ws.on(GatewayDispatchEvents.ChannelDelete, ({ id }: GatewayChannelDeleteDispatchData) =>
      this.lookups.delete(id),
    );
  }

  async deletedAmong(channelIds: string[]): Promise<string[]> {
    const answers = await Promise.all(channelIds.map((id) => within(PATIENCE_MS, this.isGone(id))));
    return channelIds.filter((_, index) => answers[index]);
  }

  private isGone(id: string): Promise<boolean> {
    const known = this.lookups.get(id);
    if (known && Date.now() - known.askedAt < ANSWER_LIFE_MS) return known.isGone;
    const isGone = this.rest.get(Routes.channel(id)).then(
      () => false,
      (error: unknown) => hasCode(error, RESTJSONErrorCodes.UnknownChannel),
    );
    this.lookups.set(id, { askedAt: Date.now(), isGone });
    return isGone;
  }
}
