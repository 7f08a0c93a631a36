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
    partyScores: await scores.where('holder_id', 'in', memberships.select('run_id')).execute(),
  };
}

/** A party goes on without them, and goes with them only if nobody else was ever in it. */
export function deletePerson(db: Database, userId: string): Promise<void> {
  return db.transaction().execute(async (trx) => {
    const parties = trx.selectFrom('members').select('run_id').where('user_id', '=', userId);
    // Changes nothing, but on PostgreSQL it waits out a party's turn and another member's deletion.
    await trx
      .updateTable('runs')
      .set(({ ref }) => ({ revision: ref('revision') }))
      .where('id', 'in', parties)
      .execute();
    const soleParties = trx
      .selectFrom('members')
      .select('run_id')
      .where('run_id', 'in', parties)
      .groupBy('run_id')
      .having(({ fn }) => fn.countAll(), '=', 1);
    await trx.deleteFrom('scores').where('holder_id', 'in', soleParties).execute();
    await trx.deleteFrom('runs').where('id', 'in', soleParties).execute();
    await trx.deleteFrom('runs').where('owner_id', '=', userId).execute();
    await trx.deleteFrom('scores').where('holder_id', '=', userId).execute();
    for (const table of ['members', 'feats', 'players'] as const) {
      await trx.deleteFrom(table).where('user_id', '=', userId).execute();
    }
  });
}
