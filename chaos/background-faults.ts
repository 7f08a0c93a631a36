import { setTimeout as sleep } from 'node:timers/promises';
import type { Interference } from '../src/playground/discord/local-discord.ts';
import type { RedisServer } from '../test/support/redis-server.ts';
import type { Harness } from './harness.ts';
import type { Random } from './random.ts';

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
const OF_ANSWERS: Record<string, (random: Random) => Interference[]> = {
  'slow answer': (random: Random): Interference[] => [{ delayMs: random.between(200, 3500) }],
  '429': (): Interference[] => [{ status: 429 }],
  '5xx': (random: Random): Interference[] => [{ status: random.pick([500, 502, 503]) }],
  '5xx on every retry': (): Interference[] => Array(ALL_TRIES).fill({ status: 503 }),
  'lost answer': (): Interference[] => [{ loseAnswer: true }],
};

export async function injectRedisFaults(harness: Harness, random: Random): Promise<void> {
  const { redis, counter } = harness;
  counter.expect(Object.keys(OF_REDIS));
  for (;;) {
    for (const [kind, inject] of random.shuffled(Object.entries(OF_REDIS))) {
      await sleep(random.between(500, 4000));
      if (!harness.isStormy) return;
      await inject(redis, random.between(500, 4000));
      counter.add(kind);
    }
  }
}

/** Spoils answers to what the bot sends about games. Returns the way to stop. */
export function injectRequestFaults({ discord, counter }: Harness, random: Random): () => void {
  const kinds = Object.entries(OF_ANSWERS);
  counter.expect(Object.keys(OF_ANSWERS));
  const comingByPath = new Map<string, Interference[]>();
  let injected = 0;
  return discord.intercept(({ path }) => {
    if (!/^\/(interactions|webhooks|channels)\//.test(path)) return undefined;
    const coming = comingByPath.get(path)?.shift();
    if (coming || !random.oneIn(REQUESTS_PER_FAULT)) return coming;
    const [kind, faults] = kinds[injected++ % kinds.length] as (typeof kinds)[number];
    const [first, ...rest] = faults(random);
    comingByPath.set(path, rest);
    counter.add(kind);
    return first;
  });
}
