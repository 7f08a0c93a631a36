import { onTestFinished, vi } from 'vitest';
import type { AppOptions } from '../../src/app/app.ts';
import type { Campaign } from '../../src/game/kernel/campaign.ts';
import { decodeSave, encodeSave } from '../../src/game/save/format.ts';
import { walkthrough } from '../../src/game/solve/walkthrough.ts';
import { tiny } from '../fixtures/tiny.ts';
import type { Player } from './player.ts';
import { startWorld, type World } from './world.ts';

/** Stands in for the real descent, and takes a few moves. */
export const tinyDescent = {
  ...tiny,
  about: { ...tiny.about, id: 'daily', title: 'The Daily Keep', isDaily: true },
};

export const setTime = (time: string) => vi.setSystemTime(Date.parse(time));
export const skip = (ms: number) => vi.setSystemTime(Date.now() + ms);

export function startOnMonday(overrides: Partial<AppOptions> = {}) {
  vi.useFakeTimers({ toFake: ['Date'], shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
  setTime('2031-03-03T12:00Z');
  return startWorld({ campaigns: [tiny, tinyDescent], sweepMs: 10, ...overrides });
}

/** The run that the player touched last. */
export async function lastRunOf({ app }: World, { seat }: Player) {
  const runs = app.db.selectFrom('runs').selectAll().where('owner_id', '=', seat.user.id);
  const row = await runs.orderBy('played_at', 'desc').executeTakeFirstOrThrow();
  return { id: row.id, state: decodeSave(row.state) };
}

/** Wins the player's last run with the solver's moves, `bonus` points better than it would be. */
export async function finish(world: World, player: Player, bonus = 0, campaign: Campaign = tinyDescent) {
  const { id, state } = await lastRunOf(world, player);
  const richer = encodeSave({ ...state, score: state.score + bonus });
  await world.app.db.updateTable('runs').set({ state: richer }).where('id', '=', id).execute();
  for (const { typed } of walkthrough(campaign, state) ?? []) await player.do(typed);
  // The fake clock moves in steps, and the next run must count as played later.
  skip(100);
  const ended = (await lastRunOf(world, player)).state;
  if (!ended.ended) throw new Error(`The run did not end:\n${player.text}`);
  return ended.score;
}

export async function playDaily(world: World, player: Player, bonus = 0) {
  await player.command('daily');
  return finish(world, player, bonus);
}
