import type { Database } from '../db/tables.ts';
import type { Campaign } from '../game/kernel/campaign.ts';
import { dayAfter, dayOf } from '../runs/calendar.ts';
import type { Catalog } from '../runs/catalog.ts';
import { type Feat, featsOf } from '../runs/feats.ts';
import { type Standing, standingOf } from '../runs/scores.ts';
import { boardOf } from './boards.ts';

export interface Streak {
  current: number;
  best: number;
}

export interface Profile {
  streak: Streak;
  campaigns: { campaign: Campaign; best?: Standing; endings: string[]; achievements: string[] }[];
}

/** Days in a row with the daily run played to its end. Today's being still unplayed breaks nothing. */
export function streakOf(feats: Feat[], today: string = dayOf(Date.now())): Streak {
  const lengths = new Map<string, number>();
  const days = feats.filter(({ kind }) => kind === 'day').map(({ id }) => id);
  for (const day of days.sort()) lengths.set(day, (lengths.get(dayAfter(day, -1)) ?? 0) + 1);
  return {
    current: lengths.get(today) ?? lengths.get(dayAfter(today, -1)) ?? 0,
    best: Math.max(0, ...lengths.values()),
  };
}

export async function profile(
  db: Database,
  catalog: Catalog,
  serverId: string,
  userId: string,
): Promise<Profile> {
  const feats = await featsOf(db, serverId, userId);
  const campaigns = catalog.withDaily.map(async (campaign) => {
    const { id: campaignId, isDaily } = campaign.about;
    const idsOf = (wanted: Feat['kind']): string[] =>
      feats.filter((feat) => feat.kind === wanted && feat.campaignId === campaignId).map(({ id }) => id);
    const board = boardOf(serverId, { campaignId, kind: isDaily ? 'daily' : 'solo', period: 'all' });
    return {
      campaign,
      best: await standingOf(db, board, userId),
      endings: idsOf('ending'),
      achievements: idsOf('achievement'),
    };
  });
  return { streak: streakOf(feats), campaigns: await Promise.all(campaigns) };
}
