import { createHash } from 'node:crypto';
import { SECTIONS } from '../game/content/schema.ts';
import type { Campaign } from '../game/kernel/campaign.ts';
import type { Database } from './tables.ts';

/** Few round trips, because another process that starts now waits for this one to finish. */
const ROWS_AT_ONCE = 1000;

/** Stores a campaign under the hash of its content, unless it is there already, and returns the hash. */
export async function publishCampaign(db: Database, campaign: Campaign): Promise<string> {
  const hash = createHash('sha256').update(JSON.stringify(campaign)).digest('hex');
  await db.transaction().execute(async (trx) => {
    const added = await trx
      .insertInto('campaigns')
      .values({ hash, id: campaign.about.id, about: JSON.stringify(campaign.about) })
      .onConflict((conflict) => conflict.doNothing())
      .returning('hash')
      .executeTakeFirst();
    if (!added) return;
    for (const section of SECTIONS) {
      const rows = Object.entries(campaign[section]).map(([id, body], position) => ({
        campaign_hash: hash,
        id,
        position,
        body: JSON.stringify(body),
      }));
      while (rows.length > 0) await trx.insertInto(section).values(rows.splice(0, ROWS_AT_ONCE)).execute();
    }
  });
  return hash;
}

export async function readCampaign(db: Database, hash: string): Promise<Campaign> {
  const { about } = await db
    .selectFrom('campaigns')
    .select('about')
    .where('hash', '=', hash)
    .executeTakeFirstOrThrow();
  const campaign: Campaign = { about: JSON.parse(about) } as Campaign;
  for (const section of SECTIONS) {
    const rows = await db
      .selectFrom(section)
      .select(['id', 'body'])
      .where('campaign_hash', '=', hash)
      .orderBy('position')
      .execute();
    campaign[section] = Object.fromEntries(rows.map(({ id, body }) => [id, JSON.parse(body)]));
  }
  return campaign;
}
