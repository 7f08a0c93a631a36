import { on } from 'node:events';
import Sqlite from 'better-sqlite3';
import { findBundledCampaign } from '../src/cli/content.ts';
import { isTimed, start } from '../src/game/engine.ts';
import { walkthrough } from '../src/game/solve/walkthrough.ts';
import type { Message } from '../src/playground/discord/local-discord.ts';
import { DEFAULT_SETTINGS, writeSettings } from '../src/store/settings.ts';
import { textOf } from '../test/support/player.ts';
import { type Figure, percentile } from './figures.ts';
import { steady } from './load.ts';
import { GATEBOUND, Rig } from './rig.ts';
import { prepare, storeGames } from './stored-games.ts';

const BATTLES = 10_000;
const SECONDS = 10;

/** Players walk into a battle at an even pace, and never move again. */
async function abandonBattles(rig: Rig, settings: Record<string, string>): Promise<Figure[]> {
  const campaign = findBundledCampaign('hells-gate');
  const turns = (walkthrough(campaign, start(campaign, 1)) ?? []).slice(150);
  const index = turns.findIndex(({ state }, n) => n > 0 && isTimed(campaign, state));
  const [before, entering] = [turns[index - 1], turns[index]];
  if (!before || !entering) throw new Error('There is no battle to walk into');
  const games = await storeGames(rig, Array(BATTLES).fill({ campaign, state: before.state }));
  await prepare(rig, async (db) => {
    for (const { server } of rig.channels)
      await writeSettings(db, server?.id ?? '', { ...DEFAULT_SETTINGS, picturesOff: true });
  });
  await rig.launch(GATEBOUND, { ...settings, BATTLE_TIMEOUT_SECONDS: '20' });

  const messages: Message[] = [];
  for (let from = 0; from < BATTLES; from += 100) {
    messages.push(...(await Promise.all(games.slice(from, from + 100).map((game) => game.open()))));
  }
  const players = games.map((game, n) => async (): Promise<void> => {
    game.expectPlayed(await game.choose(messages[n] as Message, entering.choice.id));
  });
  await steady(rig, players, BATTLES / SECONDS, SECONDS);
  const database = new Sqlite(rig.databasePath, { readonly: true });
  const dueAt = database.prepare<[string], number>('select due_at from runs where id = ?').pluck();
  const deadlines = new Map(games.map(({ run }, n) => [messages[n]?.id, dueAt.get(run.id) ?? Number.NaN]));
  database.close();

  const lateness: number[] = [];
  for await (const [message] of on(rig.discord, 'message', { signal: AbortSignal.timeout(120_000) })) {
    if (!textOf(message).includes('Time ran out')) throw new Error(`Not a timeout: ${textOf(message)}`);
    if (lateness.push(Date.now() - (deadlines.get(message.id) ?? Number.NaN)) === BATTLES) break;
  }
  const spread = (Math.max(...deadlines.values()) - Math.min(...deadlines.values())) / 1000;
  return [
    { work: '10,000 battles expiring, first deadline to last', measured: spread, unit: 's' },
    { work: 'Their messages change late by, median', measured: percentile(lateness, 0.5), unit: 'ms' },
    { work: 'The same, p99', measured: percentile(lateness, 0.99), unit: 'ms', most: 250 },
  ];
}

export async function* timeoutFigures(settings: Record<string, string>): AsyncGenerator<Figure> {
  yield* await Rig.use((rig) => abandonBattles(rig, settings));
}
