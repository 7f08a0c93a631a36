import type { Database } from '../../db/tables.ts';
import { dayAfter, dayOf } from '../../runs/calendar.ts';
import { featsOf } from '../../runs/feats.ts';
import { counted } from '../../ui/markdown.ts';

export interface Streak {
  current: number;
  best: number;
}

/** Days in a row with the daily run played to its end. Today's being still unplayed breaks nothing. */
export async function streakOf(db: Database, serverId: string, userId: string): Promise<Streak> {
  const today = dayOf(Date.now());
  const lengths = new Map<string, number>();
  const days = (await featsOf(db, serverId, userId)).filter(({ kind }) => kind === 'day').map(({ id }) => id);
  for (const day of days.sort()) lengths.set(day, (lengths.get(dayAfter(day, -1)) ?? 0) + 1);
  return {
    current: lengths.get(today) ?? lengths.get(dayAfter(today, -1)) ?? 0,
    best: Math.max(0, ...lengths.values()),
  };
}

export function streakText({ current, best }: Streak): string {
  return `**${counted(current, 'day')}** (best ${best})`;
}
