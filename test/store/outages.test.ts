import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '../../src/store/database.ts';
import { expectOneLineFailure, launch } from '../cli/program.ts';
import { startTiny, TO_BATTLE } from '../fixtures/tiny.ts';
import { isPrivate } from '../support/player.ts';
import { startPostgres } from '../support/postgres.ts';
import { eventually, freshDatabase } from '../support/world.ts';

test('while PostgreSQL is down or frozen a click gets a note, and the battle goes on afterwards', async (context) => {
  const server = await startPostgres(context);
  const databaseUrl = (await server.newDatabase()).replace('postgres:', 'PostgreSQL:');
  const { world, ada, state } = await startTiny(TO_BATTLE, { databaseUrl });
  const outages = [
    [() => server.stop('immediate'), server.start, '20/30'],
    [server.freeze, server.thaw, '10/30'],
  ] as const;
  for (const [begin, end, health] of outages) {
    await begin();
    const answer = await ada.click('Punch');
    expect([isPrivate(answer), ada.read(answer)]).toEqual([true, expect.stringContaining('game is safe')]);
    await end();
    await eventually(state).toBeDefined();
    expect(await ada.press('Punch')).toContain(health);
  }
  expect((await state()).toll).toMatchObject({ defeats: 0, turns: TO_BATTLE.length + 2 });
  expect(world.logs.join()).toContain('database is away');
  expect(world.logs.join()).not.toContain(server.password);
});

test('a connection that is cut in the middle of a transaction fails it, and nothing else', async () => {
  const db = await openDatabase(await freshDatabase());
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
