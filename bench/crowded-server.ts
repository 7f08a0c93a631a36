import { sql } from 'kysely';
import { findBundledCampaign } from '../src/app/campaign-files.ts';
import type { Database } from '../src/db/tables.ts';
import type { Seat } from '../src/playground/discord/local-discord.ts';
import { dayAfter, dayOf, PERIODS, periodKey } from '../src/runs/calendar.ts';
import { newRun } from '../src/runs/new-run.ts';
import { insertRun } from '../src/runs/queries.ts';
import { shardKeyOf } from '../src/runs/server-ids.ts';

export const RUNS = 100_000;
export const CAMPAIGN_ID = 'hells-gate';
const DAYS = 365;
const PLAYERS_A_DAY = 300;

async function copyRun(db: Database, runId: string): Promise<void> {
  const run = await db.selectFrom('runs').selectAll().where('id', '=', runId).executeTakeFirstOrThrow();
  const kept = Object.keys(run).flatMap((name) => (['id', 'owner_id'].includes(name) ? [] : sql.ref(name)));
  await sql`
    with recursive n(i) as (select 1 union all select i + 1 from n where i + 1 < ${RUNS})
    insert into runs (id, owner_id, ${sql.join(kept)})
    select 'r' || i, 'p' || i, ${sql.join(kept)} from n, runs where id = ${runId}`.execute(db);
}

/**
 * One server with all of its runs on one board, in every period, and a year of daily boards. The asker is
 * last on each, which is the rank that takes longest to count.
 */
export async function crowdServer(db: Database, { user, channel }: Seat): Promise<void> {
  const serverId = channel.server?.id ?? '';
  const asker = { serverId, userId: user.id, name: user.name, shardKey: shardKeyOf(serverId) };
  const run = newRun('solo', asker, findBundledCampaign(CAMPAIGN_ID), {});
  await insertRun(db, run);
  await copyRun(db, run.id);
  await sql`insert into players (server_id, user_id, name) select server_id, owner_id, 'Player' from runs`.execute(
    db,
  );

  const fill = (board: string, period: string, players: number): Promise<unknown> =>
    sql`
      with recursive n(i) as (select 1 union all select i + 1 from n where i + 1 < ${players})
      insert into scores (server_id, board, period, holder_id, score, turns, achieved_at)
      select ${serverId}, ${board}, ${period}, 'p' || i, 5 + i * 7919 % 1499 * 5, 200 + i % 211, i from n
      union all select ${serverId}, ${board}, ${period}, ${user.id}, 1, 1, 1`.execute(db);
  for (const period of PERIODS) await fill(CAMPAIGN_ID, periodKey(period, Date.now()), RUNS);
  for (let ago = 0; ago < DAYS; ago++) await fill('daily', dayAfter(dayOf(Date.now()), -ago), PLAYERS_A_DAY);
}
