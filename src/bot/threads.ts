import {
  type Client,
  Constants,
  GatewayDispatchEvents,
  type GatewayInteractionCreateDispatchData,
} from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { Threads } from '../ui/discord.ts';

const THREADS_CACHED = 10_000;

/** Every interaction names its thread's parent, but discord.js drops that unless it has the thread cached. */
export class DiscordThreads implements Threads {
  private readonly parents = new LRUCache<string, string>({ max: THREADS_CACHED });

  constructor(client: Client) {
    client.ws.on(
      GatewayDispatchEvents.InteractionCreate,
      ({ channel }: GatewayInteractionCreateDispatchData) => {
        const isThread = Constants.ThreadChannelTypes.some((type) => type === channel?.type);
        if (channel && isThread && 'parent_id' in channel && channel.parent_id)
          this.parents.set(channel.id, channel.parent_id);
      },
    );
  }

  parentOf(channelId: string): string | undefined {
    return this.parents.get(channelId);
  }
}
