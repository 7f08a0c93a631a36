import { sql } from 'kysely';
import { expect, onTestFinished, test, vi } from 'vitest';
import { overdue } from '../../src/clock/deadlines.ts';
import { markDayTold, serversUntold } from '../../src/commands/daily/announced-days.ts';
import { deleteDailyRuns } from '../../src/commands/daily/queries.ts';
import { entriesOn, removeScores } from '../../src/commands/settings/board-queries.ts';
import { DEFAULT_SETTINGS, writeSettings } from '../../src/commands/settings/queries.ts';
import { commitInBatches } from '../../src/db/batches.ts';
import { KEEP_SUPERSEDED_MS, publishCampaign, readCampaign } from '../../src/db/campaigns.ts';
import { openDatabase } from '../../src/db/database.ts';
import { commitTurn, writeTurn } from '../../src/runs/commit.ts';
import { newRun } from '../../src/runs/new-run.ts';
import { insertRun } from '../../src/runs/queries.ts';
import type { Run } from '../../src/runs/run.ts';
import {
  ALL_TIME,
  boardSize,
  recordName,
  recordScore,
  standingOf,
  standings,
} from '../../src/runs/scores.ts';
import { tiny } from '../fixtures/tiny.ts';
import { findRun } from '../support/runs.ts';
import { freshDatabase } from '../support/world.ts';

const BOARD = { serverId: 's', board: 'tiny', period: ALL_TIME };

async function open() {
  const path = await freshDatabase();
  const db = await openDatabase(path);
  onTestFinished(() => db.destroy());
  return { db, path };
}

test('a turn from an outdated revision writes nothing', async () => {
  const { db } = await open();
  const run = newRun('solo', { serverId: 's', userId: 'u', name: 'Ada', shardKey: 0 }, tiny, {});
  await insertRun(db, run);
  const progress = { ...run.progress, revision: 1 };
  const score = { holderId: 'u', score: 5, turns: 1, achievedAt: 1 };
  expect(await commitTurn(db, { run, progress })).toBe(true);
  expect(
    await commitTurn(db, { run, progress: { ...progress, dueAt: 1 }, scores: [{ board: BOARD, score }] }),
  ).toBe(false);
  expect((await findRun(db, run.id))?.progress).toEqual(progress);
  expect(await standingOf(db, BOARD, 'u')).toBeUndefined();
});

test('turns that arrive together share a transaction, and neither a conflict nor a fault spreads', async () => {
  const { db } = await open();
  const runs = [...'abc'].map((userId) =>
    newRun('solo', { serverId: 's', userId, name: '', shardKey: 0 }, tiny, {}),
  );
  for (const run of runs) await insertRun(db, run);
  const transactions = vi.spyOn(db, 'transaction');
  const commit = commitInBatches(db, writeTurn);
  const moved = (run: Run, changes = {}) => ({
    run,
    progress: { ...run.progress, revision: run.progress.revision + 1, ...changes },
  });
  const stored = async () => Promise.all(runs.map(async ({ id }) => (await findRun(db, id)) as Run));

  expect(await Promise.all([...runs, runs[0]].map((run) => commit(moved(run))))).toEqual([
    true,
    true,
    true,
    false,
  ]);
  expect(transactions).toHaveBeenCalledTimes(1);

  const [a, b, c] = await stored();
  const results = await Promise.allSettled([moved(a), moved(b, { state: null }), moved(c)].map(commit));
  expect(results.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled']);
  expect((await stored()).map(({ progress }) => progress.revision)).toEqual([2, 1, 2]);
});

test('a best score gives way only to a higher one, or the same in fewer turns', async () => {
  const { db } = await open();
  const after = async (score: number, turns: number) => {
    await recordScore(db, BOARD, { holderId: 'u', score, turns, achievedAt: 1 });
    return standingOf(db, BOARD, 'u');
  };
  await after(50, 10);
  expect(await after(40, 1)).toMatchObject({ score: 50, turns: 10 });
  expect(await after(50, 11)).toMatchObject({ score: 50, turns: 10 });
  expect(await after(50, 9)).toMatchObject({ score: 50, turns: 9 });
  expect(await after(60, 99)).toMatchObject({ score: 60, turns: 99 });
});

test('times and shard keys beyond 32 bits come back as numbers', async () => {
  const { db } = await open();
  const shardKey = 2 ** 41 + 1;
  const first = newRun('solo', { serverId: 's', userId: 'u', name: 'Ada', shardKey }, tiny, {});
  const run = { ...first, progress: { ...first.progress, dueAt: 2 ** 42 } };
  await insertRun(db, run);
  expect(await findRun(db, run.id)).toEqual(run);
  expect(await overdue(db, { ids: [1], count: 2 }, 2 ** 42, 9)).toEqual([{ runId: run.id, shardKey }]);
  expect(await overdue(db, { ids: [0], count: 2 }, 2 ** 42, 9)).toEqual([]);
});

test('any text can be stored or asked for, and tied holders rank as they are listed', async () => {
  const { db } = await open();
  for (const holderId of ['a', 'B', '-c', '10', '9', '_']) {
    await recordScore(db, BOARD, { holderId, score: 1, turns: 1, achievedAt: 1 });
    await recordName(db, 's', holderId, "🦊 O'Ada\0\ud800 end");
  }
  const listed = await standings(db, BOARD, 0, 10);
  expect(listed).toHaveLength(6);
  for (const { holderId, rank, name } of listed) {
    expect((await standingOf(db, BOARD, holderId))?.rank).toBe(rank);
    expect(name).toMatch(/^🦊 O'Ada.+ end$/);
  }
  expect(await findRun(db, 'no\0run')).toBeUndefined();
});

test('a board’s entries span its periods, and are removed one by one or together', async () => {
  const { db } = await open();
  for (const [period, holderId, score] of [
    ['all', 'u', 5],
    ['week', 'u', 9],
    ['all', 'v', 7],
  ] as const)
    await recordScore(db, { ...BOARD, period }, { holderId, score, turns: 1, achievedAt: 1 });
  await recordName(db, 's', 'u', 'Ada');
  expect(await entriesOn(db, BOARD, 9, ['all', 'week'])).toMatchObject([
    { names: ['Ada'], best: 9 },
    { best: 7 },
  ]);
  await removeScores(db, BOARD, 'u');
  expect(await entriesOn(db, BOARD, 9, ['all', 'week'])).toMatchObject([{ holderId: 'v' }]);
  await removeScores(db, BOARD);
  expect(await entriesOn(db, BOARD, 9, ['all', 'week'])).toEqual([]);
});

test('a board’s size and pages are the same from any rank and from either end', async () => {
  const { db } = await open();
  for (let n = 0; n < 23; n++)
    await recordScore(db, BOARD, {
      holderId: `p${n}`,
      score: n % 3,
      turns: n % 2,
      achievedAt: n % 5 > 2 ? 1 : 2,
    });
  const all = await standings(db, BOARD, 0, 99);
  for (const row of all) {
    expect(await standingOf(db, BOARD, row.holderId)).toEqual(row);
    expect(await boardSize(db, BOARD, row)).toBe(23);
    expect(await standings(db, BOARD, row.rank, 10, 23)).toEqual(all.slice(row.rank, row.rank + 10));
  }
});

test('days compare by date, for announcements and for old daily runs', async () => {
  const { db } = await open();
  for (const id of ['1', '2', '3']) await writeSettings(db, id, DEFAULT_SETTINGS);
  const untold = async (day: string) => (await serversUntold(db, day, '1', 9)).map(({ id }) => id);
  await markDayTold(db, '2', '2030-12-31');
  expect([await untold('2030-12-31'), await untold('2031-01-01')]).toEqual([['3'], ['2', '3']]);

  for (const day of ['2030-12-31', '2031-01-01']) {
    const run = newRun('solo', { serverId: 's', userId: 'u', name: 'Ada', shardKey: 0 }, tiny, {});
    await insertRun(db, { ...run, kind: 'daily', key: day });
  }
  await deleteDailyRuns(db, 's', 'u', '2031-01-01');
  expect(await db.selectFrom('runs').select('kind').execute()).toEqual([{ kind: 'daily 2031-01-01' }]);
});

test('a campaign is published once and read back whole', async () => {
  const { db } = await open();
  const hash = await publishCampaign(db, tiny);
  expect(await publishCampaign(db, tiny)).toBe(hash);
  expect(await readCampaign(db, hash)).toEqual(tiny);
});

test('a section with no table of its own is read back too', async () => {
  const { db } = await open();
  const extended = { ...tiny, wagers: { toss: { stake: 3 } } };
  expect(await readCampaign(db, await publishCampaign(db, extended))).toEqual(extended);
});

test('a superseded campaign stays readable for a day, and is then pruned unless it was published again', async () => {
  const { db } = await open();
  const edited = { ...tiny, about: { ...tiny.about, title: 'Edited' } };
  const other = await publishCampaign(db, { ...tiny, about: { ...tiny.about, id: 'other' } }, 0);
  const old = await publishCampaign(db, tiny, 0);
  const current = await publishCampaign(db, edited, 0);
  await publishCampaign(db, edited, KEEP_SUPERSEDED_MS - 1);
  expect(await readCampaign(db, old)).toEqual(tiny);

  await publishCampaign(db, tiny, KEEP_SUPERSEDED_MS - 1);
  await publishCampaign(db, edited, KEEP_SUPERSEDED_MS);
  expect(await readCampaign(db, old)).toEqual(tiny);

  await publishCampaign(db, edited, 2 * KEEP_SUPERSEDED_MS);
  const versions = await db.selectFrom('campaigns').select('hash').execute();
  const withRooms = await db.selectFrom('rooms').select('campaign_hash as hash').distinct().execute();
  for (const rows of [versions, withRooms])
    expect(rows.map(({ hash }) => hash).sort()).toEqual([other, current].sort());
  expect(await readCampaign(db, current)).toEqual(edited);
});

test('a database from a newer release is refused', async () => {
  const { db, path } = await open();
  await sql`insert into kysely_migration values ('999-future', '2999-01-01T00:00:00.000Z')`.execute(db);
  await expect(openDatabase(path)).rejects.toThrow('newer release');
});
