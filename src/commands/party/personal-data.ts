import { readJson } from '../../db/json.ts';
import type { Database } from '../../db/tables.ts';
import type { MessageHandle } from '../../runs/run.ts';
import { handlesSchema } from '../../runs/run.ts';

export async function exportParties(db: Database, userId: string): Promise<object> {
  return {
    parties: await db
      .selectFrom('members')
      .innerJoin('runs', 'runs.id', 'members.run_id')
      .selectAll('members')
      .select(['server_id', 'campaign_id'])
      .where('user_id', '=', userId)
      .execute(),
    party_scores: await db
      .selectFrom('credits')
      .innerJoin('scores', (join) =>
        join
          .onRef('scores.server_id', '=', 'credits.server_id')
          .onRef('scores.board', '=', 'credits.board')
          .onRef('scores.period', '=', 'credits.period')
          .onRef('scores.holder_id', '=', 'credits.holder_id'),
      )
      .selectAll('scores')
      .where('user_id', '=', userId)
      .execute(),
  };
}

/** A party goes on without them, and goes with them only if nobody else was ever in it. */
export async function leaveParties(trx: Database, userId: string): Promise<MessageHandle[][]> {
  const parties = trx.selectFrom('members').select('run_id').where('user_id', '=', userId);
  // Takes their name off each party's message. On PostgreSQL this also waits out a turn or another deletion.
  await trx.updateTable('runs').set({ redraw_at: Date.now() }).where('id', 'in', parties).execute();
  const soleParties = trx
    .selectFrom('members')
    .select('run_id')
    .where('run_id', 'in', parties)
    .groupBy('run_id')
    .having(({ fn }) => fn.countAll(), '=', 1);
  await trx.deleteFrom('scores').where('holder_id', 'in', soleParties).execute();
  const gone = await trx.deleteFrom('runs').where('id', 'in', soleParties).returning('screens').execute();
  return gone.map(({ screens }) => readJson(handlesSchema, screens) ?? []);
}
