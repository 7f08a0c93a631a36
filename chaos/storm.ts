import { openDatabase } from '../src/db/database.ts';
import { injectRedisFaults, injectRequestFaults } from './background-faults.ts';
import { CLOCK_MS, type Harness, killBot, untilBotIsUp } from './harness.ts';
import { injectOutages } from './outages.ts';
import { Players } from './players.ts';
import { Random } from './random.ts';
import type { StormRecord } from './record.ts';
import { PLAYER_FAULTS, type SeededGame } from './seeded-game.ts';
import { SLOT_EVENTS } from './slot-player.ts';
import { readStored } from './stored.ts';
import { until } from './until.ts';

export interface StormOptions {
  seed: number;
  players: number;
  kills: number;
}

const CALM_PLAYERS_AT_ONCE = 16;
/** The crowd as a whole sends about fifty moves a second, whatever its size. */
const THOUGHT_MS_PER_PLAYER = 40;
const LAST_TIMEOUT_WITHIN_MS = CLOCK_MS + 30_000;

async function inTurns<Game>(games: Game[], job: (game: Game) => Promise<void>): Promise<void> {
  const waiting = games.values();
  const work = async (): Promise<void> => {
    for (const game of waiting) await job(game);
  };
  await Promise.all(Array.from({ length: CALM_PLAYERS_AT_ONCE }, work));
}

async function playUnderFaults(
  harness: Harness,
  random: Random,
  players: Players,
  options: StormOptions,
): Promise<void> {
  const { games } = players;
  harness.isStormy = true;
  harness.counter.expect([...Object.values(PLAYER_FAULTS), ...Object.values(SLOT_EVENTS)]);
  const stopRequestFaults = injectRequestFaults(harness, random.fork());
  // One screen that makes no sense settles the verdict.
  const isDecided = (): boolean => games.some((game) => game.isOutOfSync);
  const inject = async (order: Random): Promise<void> => {
    try {
      await until(() => isDecided() || games.some((game) => game.isOnTheClock));
      await injectOutages(harness, order, options.kills, isDecided);
      await until(() => isDecided() || harness.counter.isComplete);
    } finally {
      stopRequestFaults();
      harness.isStormy = false;
    }
  };
  const outcomes = await Promise.allSettled([
    inject(random.fork()),
    injectRedisFaults(harness, random.fork()),
    ...players.play(Math.max(300, options.players * THOUGHT_MS_PER_PLAYER)),
  ]);
  for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
}

/** Every countdown must end by the bot's own doing. Only a clock that says it is paused gets a nudge. */
async function waitOutClock(game: SeededGame): Promise<void> {
  await until(() => !game.isOnTheClock || game.isClockPaused, LAST_TIMEOUT_WITHIN_MS);
  if (game.isOnTheClock && game.isClockPaused) {
    await game.look();
    await until(() => !game.isOnTheClock, LAST_TIMEOUT_WITHIN_MS);
  }
  game.log.closedAt = Date.now();
}

/** One storm from the first `/play` to the last look. */
export async function runStorm(harness: Harness, options: StormOptions): Promise<StormRecord> {
  const random = new Random(options.seed);
  const players = new Players(harness, random.fork(), options.players);
  const { games, dailies } = players;
  harness.bot.start();
  await untilBotIsUp(harness);
  await inTurns(games, (game) => game.begin());
  await inTurns(players.headStarters, (player) => player.takeHeadStart());

  await playUnderFaults(harness, random, players, options);
  await Promise.all(games.map(waitOutClock));

  // A fresh process is asked for every game, and then the database is read.
  await killBot(harness);
  harness.bot.start();
  await untilBotIsUp(harness);
  await inTurns(games, (game) => game.look());
  await killBot(harness);
  const record = {
    clockMs: CLOCK_MS,
    games: games.map(({ log }) => log),
    dailies,
    uptime: harness.uptime.spans,
  };
  const db = await openDatabase(harness.databaseUrl);
  await readStored(db, record).finally(() => db.destroy());
  return record;
}
