import { type MessageHandle, screensSchema } from '../runs/queries.ts';
import { readJson } from './json.ts';
import type { Database, MemberRow, RunRow, Tables } from './tables.ts';

/** Every row that is about one person, in all servers. */
export interface PersonalRows {
  names: Tables['players'][];
  runs: RunRow[];
  saves: Tables['saves'][];
  scores: Tables['scores'][];
  feats: Tables['feats'][];
  memberships: (MemberRow & Pick<RunRow, 'server_id' | 'campaign_id'>)[];
  partyScores: Tables['scores'][];
}

export async function personalRows(db: Database, userId: string): Promise<PersonalRows> {
  const ownRuns = db.selectFrom('runs').where('owner_id', '=', userId);
  const memberships = db.selectFrom('members').where('user_id', '=', userId);
  const scores = db.selectFrom('scores').selectAll();
  return {
    names: await db.selectFrom('players').selectAll().where('user_id', '=', userId).execute(),
    runs: await ownRuns.selectAll().execute(),
    saves: await db.selectFrom('saves').selectAll().where('run_id', 'in', ownRuns.select('id')).execute(),
    scores: await scores.where('holder_id', '=', userId).execute(),
    feats: await db.selectFrom('feats').selectAll().where('user_id', '=', userId).execute(),
    memberships: await memberships
      .innerJoin('runs', 'runs.id', 'members.run_id')
      .selectAll('members')
      .select(['server_id', 'campaign_id'])
      .execute(),
    partyScores: await db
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

/** A party goes on without them, and goes with them only if nobody else was ever in it. Gives the messages of those that went. */
export function deletePerson(db: Database, userId: string): Promise<MessageHandle[][]> {
  return db.transaction().execute(async (trx) => {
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
    await trx.deleteFrom('runs').where('owner_id', '=', userId).execute();
    await trx.deleteFrom('scores').where('holder_id', '=', userId).execute();
    for (const table of ['members', 'credits', 'feats', 'players'] as const) {
      await trx.deleteFrom(table).where('user_id', '=', userId).execute();
    }
    return gone.map(({ screens }) => readJson(screensSchema, screens) ?? []);
  });
}
