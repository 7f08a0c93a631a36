import type { Database } from '../db/tables.ts';
import { boardsOf } from '../sessions/boards.ts';
import type { Peaks, Run } from './queries.ts';
import { type Board, standingOf } from './scores.ts';

// A week's or a month's board counts only the points above the most that the attempt had when that period began.

export const NO_PEAKS: Peaks = { best: 0, before: {} };

function periodBoardsOf(run: Run): Board[] {
  return boardsOf(run).slice(1);
}

export function peaksAfter(run: Run, { best, before }: Peaks, score: number): Peaks {
  const periods = periodBoardsOf(run).map(({ period }) => [period, before[period] ?? best]);
  return { best: Math.max(best, score), before: Object.fromEntries(periods) };
}

/** For a run that an earlier release stored: what a period's board holds already counts as earned in it. */
export async function inferPeaks(db: Database, run: Run, score: number): Promise<Peaks> {
  const before: Peaks['before'] = {};
  for (const board of periodBoardsOf(run)) {
    const standing = await standingOf(db, board, run.ownerId);
    before[board.period] = Math.max(0, score - (standing?.score ?? 0));
  }
  return { best: score, before };
}
