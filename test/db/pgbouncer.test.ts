import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { healthRoutes } from '../../src/app/health.ts';
import { openDatabase } from '../../src/db/database.ts';
import type { Database } from '../../src/db/tables.ts';
import { LOST, startTiny, TO_BATTLE } from '../fixtures/tiny.ts';
import { startPgBouncer } from '../support/pgbouncer.ts';
import { ask } from '../support/postgres-server.ts';
import { eventually, freshDatabase } from '../support/world.ts';

const LIMITS = `select current_setting('statement_timeout') as statement,
  current_setting('idle_in_transaction_session_timeout') as idle`;

test('behind PgBouncer the bot migrates, plays a crowd, keeps time and is ready', async (context) => {
  const databaseUrl = await startPgBouncer(context, await freshDatabase());
  const { world, ada, runOut } = await startTiny(TO_BATTLE, { databaseUrl });
  const crowd = Array.from({ length: 8 }, (_, index) => world.join(`Player ${index}`));
  const screens = await Promise.all(
    crowd.map((player) => player.command('play').then(() => player.press('Forward'))),
  );
  for (const screen of screens) expect(screen).toContain('The Hall');
  await runOut();
  await eventually(() => ada.text).toContain(LOST);
  expect((await healthRoutes(() => world.app).request('/readyz')).status).toBe(200);
  expect(world.logs).toEqual([]);
});

test.for(['directly', 'through PgBouncer'])(
  'connected %s, each query has the time limits and no other client inherits them',
  async (way, context) => {
    const direct = await freshDatabase();
    const url = way === 'directly' ? direct : await startPgBouncer(context, direct);
    const db = await openDatabase(url);
    onTestFinished(() => db.destroy());
    const limitsOf = async (each: Database) => (await sql.raw(LIMITS).execute(each)).rows;
    const limited = [{ statement: '2500ms', idle: '10s' }];

    expect(await limitsOf(db)).toEqual(limited);
    expect(await db.transaction().execute(limitsOf)).toEqual(limited);
    await expect(sql`select 1 / 0`.execute(db)).rejects.toMatchObject({ code: '22012' });
    expect(await limitsOf(db)).toEqual(limited);
    expect(await ask(url, LIMITS)).toEqual([{ statement: '0', idle: '0' }]);
  },
);
