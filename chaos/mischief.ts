import { setTimeout as sleep } from 'node:timers/promises';
import type { Interference } from '../src/playground/discord/local-discord.ts';
import type { RedisServer } from '../test/support/redis-server.ts';
import type { Luck } from './luck.ts';
import type { Rig } from './rig.ts';

// Faults that are no excuse for the bot: they go on all through the storm, and never count as an outage.

const REQUESTS_PER_FAULT = 10;
/** discord.js tries a request four times. */
const ALL_TRIES = 4;

const OF_REDIS: Record<string, (redis: RedisServer, forMs: number) => Promise<void>> = {
  async 'Redis killed'(redis: RedisServer, forMs: number): Promise<void> {
    await redis.kill();
    await sleep(forMs);
    await redis.start();
  },
  async 'Redis frozen'(redis: RedisServer, forMs: number): Promise<void> {
    redis.freeze();
    await sleep(forMs);
    redis.thaw();
  },
  'Redis flushed': (redis: RedisServer): Promise<void> => redis.flush(),
};

/** Each gives what happens to a request and to its retries. */
const OF_ANSWERS: Record<string, (luck: Luck) => Interference[]> = {
  'slow answer': (luck: Luck): Interference[] => [{ delayMs: luck.between(200, 3500) }],
  '429': (): Interference[] => [{ status: 429 }],
  '5xx': (luck: Luck): Interference[] => [{ status: luck.pick([500, 502, 503]) }],
  '5xx on every retry': (): Interference[] => Array(ALL_TRIES).fill({ status: 503 }),
  'lost answer': (): Interference[] => [{ loseAnswer: true }],
};

export async function troubleRedis({ redis, tally }: Rig, luck: Luck, signal: AbortSignal): Promise<void> {
  tally.expect(Object.keys(OF_REDIS));
  for (;;) {
    for (const [kind, strike] of luck.shuffled(Object.entries(OF_REDIS))) {
      await sleep(luck.between(500, 4000));
      if (signal.aborted) return;
      await strike(redis, luck.between(500, 4000));
      tally.add(kind);
    }
  }
}

/** Spoils answers to what the bot sends about games. Returns the way to stop. */
export function troubleAnswers({ discord, tally }: Rig, luck: Luck): () => void {
  const kinds = Object.entries(OF_ANSWERS);
  tally.expect(Object.keys(OF_ANSWERS));
  const comingByPath = new Map<string, Interference[]>();
  let struck = 0;
  return discord.intercept(({ path }) => {
    if (!/^\/(interactions|webhooks|channels)\//.test(path)) return undefined;
    const coming = comingByPath.get(path)?.shift();
    if (coming || !luck.oneIn(REQUESTS_PER_FAULT)) return coming;
    const [kind, faults] = kinds[struck++ % kinds.length] as (typeof kinds)[number];
    const [first, ...rest] = faults(luck);
    comingByPath.set(path, rest);
    tally.add(kind);
    return first;
  });
}
