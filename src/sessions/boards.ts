import { dayOf, PERIODS, type Period, periodKey } from '../runs/calendar.ts';
import type { Run } from '../runs/queries.ts';
import type { Board } from '../runs/scores.ts';

export const BOARD_KINDS = ['solo', 'party', 'daily'] as const;

export interface BoardChoice {
  campaignId: string;
  kind: Run['kind'];
  period: Period;
  /** For the daily board; by default today. */
  day?: string;
}

export function boardOf(serverId: string, { campaignId, kind, period, day }: BoardChoice): Board {
  if (kind === 'daily') return { serverId, board: campaignId, period: day ?? dayOf(Date.now()) };
  return {
    serverId,
    board: kind === 'party' ? `party ${campaignId}` : campaignId,
    period: periodKey(period, Date.now()),
  };
}

/** Every board that a run's score counts on now, the main one first. A daily run counts for its own day. */
export function boardsOf(run: Run): [Board, ...Board[]] {
  const periods = run.kind === 'daily' ? PERIODS.slice(0, 1) : PERIODS;
  return periods.map((period) => boardOf(run.serverId, { ...run, period })) as [Board, ...Board[]];
}
