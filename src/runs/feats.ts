import type { Database } from '../db/tables.ts';
import type { Campaign } from '../game/kernel/campaign.ts';
import type { Notice } from './plan.ts';
import type { Run } from './run.ts';

export interface Feat {
  /** `achievement`, `ending`, or one that a kind of run awards. */
  kind: string;
  campaignId: string;
  id: string;
}

export async function recordFeats(
  db: Database,
  serverId: string,
  userId: string,
  feats: Feat[],
): Promise<void> {
  const earner = { server_id: serverId, user_id: userId, earned_at: Date.now() };
  await db
    .insertInto('feats')
    .values(feats.map(({ kind, campaignId, id }) => ({ ...earner, kind, id, campaign_id: campaignId })))
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export function featsOf(db: Database, serverId: string, userId: string): Promise<Feat[]> {
  return db
    .selectFrom('feats')
    .select(['kind', 'campaign_id as campaignId', 'id'])
    .where('user_id', '=', userId)
    .where('server_id', '=', serverId)
    .orderBy('id')
    .execute();
}

/** Leaves out those that the player has from an earlier game. */
export async function newFeats(db: Database, { serverId, ownerId }: Run, feats: Feat[]): Promise<Feat[]> {
  const keyOf = ({ kind, campaignId, id }: Feat): string => `${kind} ${campaignId} ${id}`;
  const held = new Set((await featsOf(db, serverId, ownerId)).map(keyOf));
  return feats.filter((feat) => !held.has(keyOf(feat)));
}

export function achievementNotice({ achievements }: Campaign, feats: Feat[] = []): Notice | undefined {
  const earned = feats.flatMap(({ kind, id }) => (kind === 'achievement' ? (achievements[id] ?? []) : []));
  const told = earned.map(({ name, text }) => `Achievement: **${name}.** ${text}`);
  return told.length > 0 ? { reason: told.join('\n✅ '), tone: 'done' } : undefined;
}
