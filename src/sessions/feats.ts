import type { Database } from '../db/tables.ts';
import { achievementsEarned } from '../game/achievements.ts';
import { endingReached } from '../game/endings.ts';
import type { Campaign } from '../game/kernel/campaign.ts';
import type { GameState } from '../game/kernel/state.ts';
import type { TurnRecord } from '../runs/commit.ts';
import { type Feat, featsOf } from '../runs/feats.ts';
import type { LoadedRun } from '../runs/loaded-run.ts';
import type { Run } from '../runs/queries.ts';
import type { Notice } from '../runs/request.ts';

export function featsAfter({ run, campaign }: LoadedRun, before: GameState, after: GameState): Feat[] {
  if (run.party) return [];
  const earlier = achievementsEarned(campaign, before);
  const earned: Record<Feat['kind'], (string | undefined)[]> = {
    achievement: run.progress.ranked
      ? achievementsEarned(campaign, after).filter((id) => !earlier.includes(id))
      : [],
    ending: [endingReached(campaign, after)],
    day: after.ended ? [run.day] : [],
  };
  return Object.entries(earned).flatMap(([kind, ids]) =>
    ids.flatMap((id) => (id ? [{ kind: kind as Feat['kind'], campaignId: run.campaignId, id }] : [])),
  );
}

/** Leaves out those that the player has from an earlier game. */
export async function newFeats(db: Database, { serverId, ownerId }: Run, feats: Feat[]): Promise<Feat[]> {
  const keyOf = ({ kind, campaignId, id }: Feat): string => `${kind} ${campaignId} ${id}`;
  const held = new Set((await featsOf(db, serverId, ownerId)).map(keyOf));
  return feats.filter((feat) => !held.has(keyOf(feat)));
}

export function achievementNotice(
  { achievements }: Campaign,
  { feats = [] }: TurnRecord,
): Notice | undefined {
  const earned = feats.flatMap(({ kind, id }) => (kind === 'achievement' ? (achievements[id] ?? []) : []));
  const told = earned.map(({ name, text }) => `Achievement: **${name}.** ${text}`);
  return told.length > 0 ? { reason: told.join('\n✅ '), tone: 'done' } : undefined;
}
