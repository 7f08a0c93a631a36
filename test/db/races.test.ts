import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { markDayTold } from '../../src/commands/daily/announced-days.ts';
import { FEATURES } from '../../src/commands/index.ts';
import { foundParty } from '../../src/commands/party/kind.ts';
import { type Member, membersOf, writeMembers } from '../../src/commands/party/members.ts';
import { erasePerson } from '../../src/commands/privacy/stored-data.ts';
import { DEFAULT_SETTINGS, writeSettings } from '../../src/commands/settings/queries.ts';
import { KEEP_SUPERSEDED_MS, publishCampaign, readCampaign } from '../../src/db/campaigns.ts';
import { openDatabase } from '../../src/db/database.ts';
import { secretNamed } from '../../src/db/secrets.ts';
import { commitTurn } from '../../src/runs/commit.ts';
import { newRun } from '../../src/runs/new-run.ts';
import { insertRun } from '../../src/runs/queries.ts';
import { ALL_TIME, recordScore, standings } from '../../src/runs/scores.ts';
import { tiny } from '../fixtures/tiny.ts';
import { findRun, partyTurn } from '../support/runs.ts';
import { eventually, freshDatabase, isOnPostgres } from '../support/world.ts';

const BOARD = { serverId: 's', board: 'tiny', period: ALL_TIME };
const ADA = { serverId: 's', userId: 'ada', name: 'Ada', shardKey: 0 };

const atOnce = <Result>(job: (index: number) => Promise<Result>) => Promise.all([0, 1, 2, 3, 4].map(job));

async function open(address?: string) {
  const db = await openDatabase(address ?? (await freshDatabase()));
  onTestFinished(() => db.destroy());
  // With its connections made already, the jobs really do overlap.
  await atOnce(() => findRun(db, ''));
  return db;
}

async function openWithParty() {
  const db = await open();
  const run = await foundParty(db, ADA, tiny, {}, '1');
  const [ada] = (await membersOf(db, 's', run.id)) as [Member];
  return { db, run, ada };
}

test.runIf(isOnPostgres)(
  'processes that start at once migrate once and agree on content and secret',
  async () => {
    const address = await freshDatabase();
    const seen = await atOnce(async () => {
      const db = await open(address);
      return [await readCampaign(db, await publishCampaign(db, tiny)), await secretNamed(db, 'daily')];
    });
    expect(seen).toEqual(seen.map(() => [tiny, seen[0]?.[1]]));
  },
);

test('a version that is published again while others prune it is read back whole', async () => {
  const db = await open();
  const edited = { ...tiny, about: { ...tiny.about, title: 'Edited' } };
  for (const campaign of [tiny, edited]) await publishCampaign(db, campaign, 0);
  await atOnce(async (n) => {
    const campaign = n % 2 === 0 ? edited : tiny;
    expect(await readCampaign(db, await publishCampaign(db, campaign, KEEP_SUPERSEDED_MS))).toEqual(campaign);
  });
});

test('of several turns from one revision, one is written, with its score alone', async () => {
  const db = await open();
  const run = newRun('solo', ADA, tiny, {});
  await insertRun(db, run);
  const written = await atOnce((n) =>
    commitTurn(db, {
      run,
      progress: { ...run.progress, revision: 1, bestRanked: n },
      scores: [{ board: BOARD, score: { holderId: 'ada', score: n, turns: 1, achievedAt: 1 } }],
    }),
  );
  expect(written.filter(Boolean)).toHaveLength(1);
  expect((await findRun(db, run.id))?.progress.bestRanked).toBe(written.indexOf(true));
  expect(await standings(db, BOARD, 0, 10)).toMatchObject([{ score: written.indexOf(true) }]);
});

test('at once, first runs make one, scores keep the best, and a day is claimed once', async () => {
  const db = await open();
  await atOnce(() => insertRun(db, newRun('solo', ADA, tiny, {})));
  expect(await db.selectFrom('runs').select('id').execute()).toHaveLength(1);
  await atOnce((n) => recordScore(db, BOARD, { holderId: 'ada', score: 9 - n, turns: 1, achievedAt: 1 }));
  expect(await standings(db, BOARD, 0, 10)).toMatchObject([{ score: 9 }]);
  await atOnce(() => writeSettings(db, 's', DEFAULT_SETTINGS));
  expect((await atOnce(() => markDayTold(db, 's', '2030-01-01'))).filter(Boolean)).toHaveLength(1);
});

test('votes cast at once are all kept, and a member who joins twice has one seat', async () => {
  const { db, run, ada } = await openWithParty();
  await atOnce((n) => {
    const joiner = { ...ada, userId: `u${n % 4}`, vote: { choiceId: 'go:forward', order: 1 } };
    return commitTurn(db, partyTurn(run, { members: [...run.data.members, joiner], voteDueAt: 5 }));
  });
  const voters = (await membersOf(db, 's', run.id)).filter(({ vote }) => vote);
  expect(voters.map(({ userId }) => userId)).toEqual(['u0', 'u1', 'u2', 'u3']);
});

test('a party whose members all delete their data at once goes with them', async () => {
  const { db, run, ada } = await openWithParty();
  const ids = ['ada', 'b', 'c', 'd', 'e'];
  await writeMembers(
    db,
    run.id,
    [ada],
    ids.map((userId) => ({ ...ada, userId })),
  );
  await atOnce((n) => erasePerson(db, FEATURES, ids[n] ?? ''));
  expect(await findRun(db, run.id)).toBeUndefined();
});

test.runIf(isOnPostgres)('a score that is being written does not outlive its deleted party', async () => {
  const { db, run } = await openWithParty();
  const turn = await db.startTransaction().execute();
  await turn.updateTable('runs').set({ revision: 1 }).execute();
  await recordScore(turn, BOARD, { holderId: run.id, score: 5, turns: 1, achievedAt: 1 });
  const deleting = erasePerson(db, FEATURES, 'ada');
  const waiters = sql`select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`;
  await eventually(async () => (await waiters.execute(db)).rows).toHaveLength(1);
  await turn.commit().execute();
  await deleting;
  expect(await standings(db, BOARD, 0, 10)).toEqual([]);
});
