import type { Database } from '../db/tables.ts';
import type { Peaks } from './run.ts';
import type { Board } from './scores.ts';
import { standingOf } from './scores.ts';

// A week's or a month's board counts only the points above the most that the attempt had when that period began.

export function peaksAfter([, ...periodic]: Board[], peaks: Peaks | undefined, score: number): Peaks {
  const { best = 0, before = {} }: Partial<Peaks> = peaks ?? {};
  const periods = periodic.map(({ period }) => [period, before[period] ?? best]);
  return { best: Math.max(best, score), before: Object.fromEntries(periods) };
}

/** For a run that an earlier release stored: what a period's board holds already counts as earned in it. */
export async function inferPeaks(
  db: Database,
  [, ...periodic]: Board[],
  holderId: string,
  score: number,
): Promise<Peaks> {
  const before: Peaks['before'] = {};
  for (const board of periodic) {
    const standing = await standingOf(db, board, holderId);
    before[board.period] = Math.max(0, score - (standing?.score ?? 0));
  }
  return { best: score, before };
}
