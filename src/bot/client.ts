import { Client, GatewayIntentBits, Options } from 'discord.js';

export interface Connection {
  token: string;
  apiUrl?: string;
  shardCount?: number;
  shardIds?: number[];
}

export function createClient({ apiUrl, shardCount, shardIds }: Connection): Client {
  const people = {
    maxSize: 0,
    keepOverLimit: ({ id, client }: { id: string; client: Client }): boolean => id === client.user?.id,
  };
  return new Client({
    // Only to hear of the bot's removal from a server: an interaction brings all that a turn must know.
    intents: [GatewayIntentBits.Guilds],
    // Interactions would queue, past their three seconds, while the client waited for a server in an outage.
    waitGuildTimeout: 0,
    ...(shardCount ? { shardCount, shards: shardIds ?? [...Array(shardCount).keys()] } : { shards: 'auto' }),
    rest: { ...(apiUrl && { api: apiUrl }), handlerSweepInterval: 60_000 },
    makeCache: Options.cacheWithLimits({
      MessageManager: 0,
      GuildEmojiManager: 0,
      GuildStickerManager: 0,
      GuildScheduledEventManager: 0,
      VoiceStateManager: 0,
      UserManager: people,
      GuildMemberManager: people,
    }),
  });
}
