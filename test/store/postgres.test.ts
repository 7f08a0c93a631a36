import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '../../src/store/database.ts';
import { expectOneLineFailure, launch } from '../cli/program.ts';
import { freshDatabase } from '../support/world.ts';

test('a connection that is cut in the middle of a transaction fails it, and nothing else', async () => {
  const db = await openDatabase((await freshDatabase()).replace('postgres:', 'PostgreSQL:'));
  onTestFinished(() => db.destroy());
  const cut = db.transaction().execute(async (trx) => {
    await trx.insertInto('secrets').values({ name: 'half', value: 'done' }).execute();
    const { rows } = await sql<{ pid: number }>`select pg_backend_pid() as pid`.execute(trx);
    await sql`select pg_terminate_backend(${rows[0]?.pid}, 2000)`.execute(db);
  });
  await expect(cut).rejects.toThrow(/terminat|not queryable/);
  expect(await db.selectFrom('secrets').selectAll().execute()).toEqual([]);
});

test('a wrong password stops the bot with a line that does not repeat it', async () => {
  const url = Object.assign(new URL(await freshDatabase()), { password: 'hunter2' });
  const outcome = await launch({ env: { DISCORD_TOKEN: 'a.b.c', DATABASE_URL: url.href } }).ended;
  expectOneLineFailure(outcome, 'Cannot open the PostgreSQL database: password authentication failed');
  expect(outcome.stderr).not.toContain('hunter2');
});
