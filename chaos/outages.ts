import { setTimeout as sleep } from 'node:timers/promises';
import type { Luck } from './luck.ts';
import { backUp, CLOCK_MS, killBot, type Rig } from './rig.ts';

type Outage = (rig: Rig, luck: Luck) => Promise<void>;

const KILL = 'kill -9';
const KILLS_PER_OTHER_OUTAGE = 12;
/** Now and then the bot is left alone for a whole clock, so that timeouts also fall in the thick of it. */
const OUTAGES_PER_LULL = 8;

async function kill(rig: Rig): Promise<void> {
  await killBot(rig);
  rig.bot.start();
}

const OF_THE_GATEWAY: Record<string, Outage> = {
  async 'gateway dropped'({ discord, uptime }: Rig, luck: Luck): Promise<void> {
    uptime.lose('gateway');
    discord.holdGateway(true);
    discord.dropGateway();
    await sleep(luck.between(0, 4000));
    discord.holdGateway(false);
  },

  async 'gateway silent'({ discord, uptime }: Rig): Promise<void> {
    uptime.lose('gateway');
    discord.silenceGateway();
    await sleep(CLOCK_MS);
    discord.dropGateway();
  },
};

function ofPostgres(mode: 'fast' | 'immediate'): Outage {
  return async ({ postgres, uptime }: Rig, luck: Luck): Promise<void> => {
    uptime.lose('database');
    await postgres?.stop(mode);
    await sleep(luck.between(2000, 4000));
    uptime.regain('database');
    await postgres?.start();
  };
}

const OF_POSTGRES = {
  'PostgreSQL restarted': ofPostgres('fast'),
  'PostgreSQL crashed': ofPostgres('immediate'),
};

/** Takes the bot, its gateway and its database away, one at a time and in a seeded order. */
export async function strikeOutages(
  rig: Rig,
  luck: Luck,
  kills: number,
  isDecided: () => boolean,
): Promise<void> {
  const others = Object.entries({ ...OF_THE_GATEWAY, ...(rig.postgres && OF_POSTGRES) });
  const rounds = Math.max(1, Math.floor(kills / KILLS_PER_OTHER_OUTAGE));
  const deck = luck.shuffled([
    ...Array<[string, Outage]>(kills).fill([KILL, kill]),
    ...Array<typeof others>(rounds).fill(others).flat(),
  ]);
  for (const [index, [kind, strike]] of deck.entries()) {
    if (isDecided()) break;
    // Some kills hit a process that is still starting.
    if (kind !== KILL || !luck.oneIn(6)) await backUp(rig);
    const isLull = (index + 1) % OUTAGES_PER_LULL === 0;
    await sleep(isLull ? CLOCK_MS + luck.between(0, 1500) : luck.between(0, 2500));
    await strike(rig, luck);
    rig.tally.add(kind);
  }
  await backUp(rig);
}
