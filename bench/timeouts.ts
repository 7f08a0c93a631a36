import { on } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { pino } from 'pino';
import { findBundledCampaign } from '../src/app/campaign-files.ts';
import { Alarms } from '../src/clock/alarms.ts';
import { DEFAULT_SETTINGS, writeSettings } from '../src/commands/settings/queries.ts';
import { start, view } from '../src/game/engine.ts';
import { walkthrough } from '../src/game/solve/walkthrough.ts';
import type { Message } from '../src/playground/discord/local-discord.ts';
import { textOf } from '../test/support/player.ts';
import { type Figure, percentile } from './figures.ts';
import { GATEBOUND, Harness } from './harness.ts';
import { prepare, type StoredGame, storeGames } from './stored-games.ts';

const BATTLES = 10_000;
const SECONDS = 10;
const ROUNDS = 5;

/** Time to set the clocks before the first runs out. */
const LEAD_MS = 6000;

type Lateness = Record<'median' | 'p99' | 'cpuMs', number>;

/** Brings the deadlines together from outside, because clicks could not begin battles this quickly. */
async function startClocks(harness: Harness, games: StoredGame[], redisUrl: string): Promise<number[]> {
  const first = Date.now() + LEAD_MS;
  const deadlines = games.map((_, n) => first + Math.floor((n * SECONDS * 1000) / BATTLES));
  const database = new Sqlite(harness.databasePath);
  const setDue = database.prepare('update runs set due_at = ? where id = ?');
  database.transaction(() => games.map(({ run }, n) => setDue.run(deadlines[n], run.id)))();
  database.close();
  const alarms = new Alarms(redisUrl, pino());
  alarms.open(0);
  await sleep(500);
  for (const deadline of deadlines) alarms.set(0, deadline);
  await sleep(500);
  await alarms.close();
  if (Date.now() > first) throw new Error('The clocks were set too late');
  return deadlines;
}

async function abandonBattles(harness: Harness, settings: Record<string, string>): Promise<Lateness> {
  const campaign = findBundledCampaign('hells-gate');
  const turns = (walkthrough(campaign, start(campaign, 1)) ?? []).slice(150);
  const index = turns.findIndex((turn, n) => n > 0 && view(campaign, turn.state).foe);
  const [{ state } = {}, { choice } = {}] = turns.slice(index - 1);
  if (!state || !choice) throw new Error('There is no battle to abandon');
  const games = await storeGames(harness, Array(BATTLES).fill({ campaign, state }));
  await prepare(harness, async (db) => {
    for (const { server } of harness.channels)
      await writeSettings(db, server?.id ?? '', { ...DEFAULT_SETTINGS, picturesOff: true });
  });
  await harness.launch(GATEBOUND, { ...settings, BATTLE_TIMEOUT_SECONDS: '600' });

  const fight = async (game: StoredGame): Promise<Message> => game.choose(await game.open(), choice.id);
  const messages: Message[] = [];
  for (let from = 0; from < BATTLES; from += 100) {
    messages.push(...(await Promise.all(games.slice(from, from + 100).map(fight))));
  }
  const dueAt = await startClocks(harness, games, settings.REDIS_URL as string);
  const deadlines = new Map(messages.map(({ id }, n) => [id, dueAt[n]]));
  const before = await harness.usage();

  const lateness: number[] = [];
  for await (const [message] of on(harness.discord, 'message', { signal: AbortSignal.timeout(120_000) })) {
    if (!textOf(message).includes('Time ran out')) throw new Error(`Not a timeout: ${textOf(message)}`);
    const deadline = deadlines.get(message.id);
    if (!deadline) throw new Error('A message was changed twice');
    deadlines.delete(message.id);
    if (lateness.push(Date.now() - deadline) === BATTLES) break;
  }
  const cpuMs = ((await harness.usage()).cpuMs - before.cpuMs) / BATTLES;
  return { median: percentile(lateness, 0.5), p99: percentile(lateness, 0.99), cpuMs };
}

export async function* timeoutFigures(settings: Record<string, string>): AsyncGenerator<Figure> {
  const rounds: Lateness[] = [];
  while (rounds.length < ROUNDS)
    rounds.push(await Harness.use((harness) => abandonBattles(harness, settings)));
  const across = (key: keyof Lateness, share: number): number =>
    percentile(
      rounds.map((round) => round[key]),
      share,
    );
  yield {
    work: '10,000 battles expiring over 10 s, median lateness',
    measured: across('median', 0.5),
    unit: 'ms',
  };
  yield { work: 'The same, p99', measured: across('p99', 0.5), unit: 'ms', most: 250 };
  yield { work: 'The same, p99 in the worst round', measured: across('p99', 1), unit: 'ms' };
  yield { work: 'The same, processor time', measured: across('cpuMs', 0.5), unit: 'ms a battle' };
}
