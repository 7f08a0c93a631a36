import { Client, Options } from 'discord.js';

export interface Connection {
  token: string;
  apiUrl?: string;
  shardCount?: number;
  shardIds?: number[];
}

const CACHED_PEOPLE = 100;

export function createClient({ apiUrl, shardCount, shardIds }: Connection): Client {
  const people = {
    maxSize: CACHED_PEOPLE,
    keepOverLimit: ({ id, client }: { id: string; client: Client }): boolean => id === client.user?.id,
  };
  return new Client({
    // Interactions need no intent, and each brings all that a turn must know.
    intents: [],
    ...(shardCount ? { shardCount, shards: shardIds ?? [...Array(shardCount).keys()] } : { shards: 'auto' }),
    rest: { ...(apiUrl && { api: apiUrl }), handlerSweepInterval: 60_000 },
    makeCache: Options.cacheWithLimits({
      MessageManager: 0,
      UserManager: people,
      GuildMemberManager: people,
    }),
  });
}
