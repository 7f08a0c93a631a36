import { setTimeout as sleep } from 'node:timers/promises';
import { CLOCK_MS, type Harness, killBot, untilBotIsUp } from './harness.ts';
import type { Random } from './random.ts';

type Outage = (harness: Harness, random: Random) => Promise<void>;

const KILL = 'kill -9';
const KILLS_PER_OTHER_OUTAGE = 40;
/** Now and then the bot is left alone for a whole clock, so that timeouts also fall in the thick of it. */
const OUTAGES_PER_LULL = 25;
/** Time for a new process to take the first clicks, so that the next outage meets them in flight. */
const LONGEST_GAP_MS = 1200;

async function kill(harness: Harness): Promise<void> {
  await killBot(harness);
  harness.bot.start();
}

const OF_THE_GATEWAY: Record<string, Outage> = {
  async 'gateway dropped'({ discord, uptime }: Harness, random: Random): Promise<void> {
    uptime.lose('gateway');
    discord.holdGateway(true);
    discord.dropGateway();
    await sleep(random.between(0, 4000));
    discord.holdGateway(false);
  },

  async 'gateway silent'({ discord, uptime }: Harness): Promise<void> {
    uptime.lose('gateway');
    discord.silenceGateway();
    await sleep(CLOCK_MS);
    discord.dropGateway();
  },
};

function ofPostgres(mode: 'fast' | 'immediate'): Outage {
  return async ({ postgres, uptime }: Harness, random: Random): Promise<void> => {
    uptime.lose('database');
    await postgres?.stop(mode);
    await sleep(random.between(2000, 4000));
    uptime.regain('database');
    await postgres?.start();
  };
}

const OF_POSTGRES = {
  'PostgreSQL restarted': ofPostgres('fast'),
  'PostgreSQL crashed': ofPostgres('immediate'),
};

/** Takes the bot, its gateway and its database away, one at a time and in a seeded order. */
export async function injectOutages(
  harness: Harness,
  random: Random,
  kills: number,
  isDecided: () => boolean,
): Promise<void> {
  const others = Object.entries({ ...OF_THE_GATEWAY, ...(harness.postgres && OF_POSTGRES) });
  const rounds = Math.max(1, Math.floor(kills / KILLS_PER_OTHER_OUTAGE));
  const outages = random.shuffled([
    ...Array<[string, Outage]>(kills).fill([KILL, kill]),
    ...Array<typeof others>(rounds).fill(others).flat(),
  ]);
  for (const [index, [kind, inject]] of outages.entries()) {
    if (isDecided()) break;
    // Some kills hit a process that is still starting.
    if (kind !== KILL || !random.oneIn(6)) await untilBotIsUp(harness);
    const isLull = (index + 1) % OUTAGES_PER_LULL === 0;
    await sleep(isLull ? CLOCK_MS + random.between(0, 1500) : random.between(0, LONGEST_GAP_MS));
    await inject(harness, random);
    harness.counter.add(kind);
  }
  await untilBotIsUp(harness);
}
