import { createHash } from 'node:crypto';
import type { About, Campaign } from '../game/kernel/campaign.ts';
import { CONTENT_TABLES, type Database } from './tables.ts';

/** Few round trips, because another process that starts now waits for this one to finish. */
const ROWS_AT_ONCE = 1000;
/** A process reads its version just after publishing it, so one replaced this long ago has no reader left. */
export const KEEP_SUPERSEDED_MS = 24 * 60 * 60 * 1000;

interface AboutColumn extends About {
  /** The sections that have no table. */
  otherSections?: object;
  /** When another version of the campaign was first published over this one. */
  supersededAt?: number;
}

function aboutColumn({ about, ...sections }: Campaign): string {
  const others = Object.entries(sections).filter(([name]) => !CONTENT_TABLES.some((table) => table === name));
  return JSON.stringify({ ...about, otherSections: Object.fromEntries(others) } satisfies AboutColumn);
}

async function store(trx: Database, hash: string, campaign: Campaign): Promise<void> {
  const about = aboutColumn(campaign);
  // A version that is there already loses its `supersededAt`, or is found gone if a prune got there first.
  if (
    await trx
      .updateTable('campaigns')
      .set({ about })
      .where('hash', '=', hash)
      .returning('hash')
      .executeTakeFirst()
  )
    return;
  const added = await trx
    .insertInto('campaigns')
    .values({ hash, id: campaign.about.id, about })
    .onConflict((conflict) => conflict.doNothing())
    .returning('hash')
    .executeTakeFirst();
  if (!added) return;
  for (const table of CONTENT_TABLES) {
    const rows = Object.entries(campaign[table]).map(([id, body], position) => ({
      campaign_hash: hash,
      id,
      position,
      body: JSON.stringify(body),
    }));
    while (rows.length > 0) await trx.insertInto(table).values(rows.splice(0, ROWS_AT_ONCE)).execute();
  }
}

/** Marks a version as superseded, or deletes it if its mark is old. */
async function retire(
  trx: Database,
  { hash, about }: { hash: string; about: string },
  now: number,
): Promise<void> {
  const marked = { supersededAt: now, ...(JSON.parse(about) as AboutColumn) };
  // This locks the row, and finds nothing if another process has published the version again meanwhile.
  const locked = await trx
    .updateTable('campaigns')
    .set({ about: JSON.stringify(marked) })
    .where('hash', '=', hash)
    .where('about', '=', about)
    .returning('hash')
    .executeTakeFirst();
  if (!locked || now - marked.supersededAt < KEEP_SUPERSEDED_MS) return;
  for (const table of CONTENT_TABLES) await trx.deleteFrom(table).where('campaign_hash', '=', hash).execute();
  await trx.deleteFrom('campaigns').where('hash', '=', hash).execute();
}

/** Stores a campaign under the hash of its content, prunes its other versions, and returns the hash. */
export async function publishCampaign(
  db: Database,
  campaign: Campaign,
  now: number = Date.now(),
): Promise<string> {
  const hash = createHash('sha256').update(JSON.stringify(campaign)).digest('hex');
  await db.transaction().execute((trx) => store(trx, hash, campaign));
  const others = await db
    .selectFrom('campaigns')
    .select(['hash', 'about'])
    .where('id', '=', campaign.about.id)
    .where('hash', '!=', hash)
    .execute();
  // One version to a transaction, so that two releases that retire each other's cannot deadlock.
  for (const other of others) await db.transaction().execute((trx) => retire(trx, other, now));
  return hash;
}

export async function readCampaign(db: Database, hash: string): Promise<Campaign> {
  const row = await db
    .selectFrom('campaigns')
    .select('about')
    .where('hash', '=', hash)
    .executeTakeFirstOrThrow();
  const { otherSections, supersededAt: _, ...about }: AboutColumn = JSON.parse(row.about);
  const campaign = { about, ...otherSections } as Campaign;
  for (const table of CONTENT_TABLES) {
    const rows = await db
      .selectFrom(table)
      .select(['id', 'body'])
      .where('campaign_hash', '=', hash)
      .orderBy('position')
      .execute();
    campaign[table] = Object.fromEntries(rows.map(({ id, body }) => [id, JSON.parse(body)]));
  }
  return campaign;
}
