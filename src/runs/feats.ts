import type { Database, Tables } from '../db/tables.ts';

export interface Feat {
  kind: Tables['feats']['kind'];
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
