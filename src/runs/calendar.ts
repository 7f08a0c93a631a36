import type { Board } from './scores.ts';
import { ALL_TIME } from './scores.ts';

export const DAY_MS = 86_400_000;

export const PERIODS = ['all', 'month', 'week'] as const;
export type Period = (typeof PERIODS)[number];

/** The UTC date, such as 2027-01-31. */
export function dayOf(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

export function dayAfter(day: string, days = 1): string {
  return dayOf(Date.parse(day) + days * DAY_MS);
}

/** The day on which the week of this time begins. */
export function mondayOf(time: number): string {
  return dayAfter(dayOf(time), -((new Date(time).getUTCDay() + 6) % 7));
}

/** The name under which a period's scores are kept. */
export function periodKey(period: Period, time: number): string {
  if (period === 'all') return ALL_TIME;
  if (period === 'month') return `month ${dayOf(time).slice(0, 7)}`;
  return `week ${mondayOf(time)}`;
}

/** The boards of all time, this month and this week. */
export function periodBoards(serverId: string, board: string): Board[] {
  return PERIODS.map((period) => ({ serverId, board, period: periodKey(period, Date.now()) }));
}
