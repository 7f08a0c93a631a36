import Sqlite from 'better-sqlite3';
import { sql } from 'kysely';
import pg from 'pg';
import { expect, onTestFinished, test } from 'vitest';
import { healthRoutes } from '../../src/app/health.ts';
import { startTiny } from '../fixtures/tiny.ts';
import { ask } from '../support/postgres-server.ts';
import { eventually, isOnPostgres, startWorld, type World } from '../support/world.ts';

/** Breaks the database, and gives a function that mends it. */
type Fault = (world: World) => Promise<() => Promise<unknown>>;

const pragmas =
  (breaking: string, mending: string): Fault =>
  async ({ app }) => {
    await sql.raw(`pragma ${breaking}`).execute(app.db);
    return () => sql.raw(`pragma ${mending}`).execute(app.db);
  };

const ON_SQLITE: Record<string, Fault> = {
  full: async (world) => {
    await sql`vacuum`.execute(world.app.db);
    return pragmas('max_page_count = 1', 'max_page_count = 1000000')(world);
  },
  readonly: pragmas('query_only = on', 'query_only = off'),
  locked: async ({ databaseUrl }) => {
    const rival = new Sqlite(databaseUrl).exec('begin immediate');
    onTestFinished(() => void rival.close());
    return async () => rival.exec('rollback');
  },
};

const ON_POSTGRES: Record<string, Fault> = {
  // A test cannot fill the server's disk, so a trigger raises the error that it would.
  full: async ({ databaseUrl }) => {
    await ask(
      databaseUrl,
      `create function no_room() returns trigger language plpgsql as $$ begin raise disk_full; end $$;
       create trigger no_room before insert on secrets execute function no_room()`,
    );
    return () => ask(databaseUrl, 'drop trigger no_room on secrets');
  },
  readonly: async ({ databaseUrl }) => {
    const name = new URL(databaseUrl).pathname.slice(1);
    const server = new URL('postgres', databaseUrl).href;
    await ask(server, `alter database ${name} set default_transaction_read_only = on`);
    await ask(
      server,
      `select pg_terminate_backend(pid, 2000) from pg_stat_activity where datname = '${name}'`,
    );
    return () => ask(server, `alter database ${name} reset default_transaction_read_only`);
  },
  locked: async ({ databaseUrl }) => {
    const rival = new pg.Client(databaseUrl);
    await rival.connect();
    onTestFinished(() => rival.end());
    await rival.query('begin; lock table runs in exclusive mode');
    return () => rival.query('rollback');
  },
};

const FAULTS = isOnPostgres ? ON_POSTGRES : ON_SQLITE;

function probes(world?: World) {
  const routes = healthRoutes(() => world?.app);
  const get = async (path: string) => {
    const response = await routes.request(path);
    return { status: response.status, ...((await response.json()) as object) };
  };
  return { ready: () => get('/readyz'), health: () => get('/healthz') };
}

test.each(Object.keys(FAULTS))(
  '/readyz names a database that is %s, and /healthz does not',
  async (cause) => {
    const world = await startWorld({ sweepMs: 60_000 });
    const { ready, health } = probes(world);
    const secrets = () => world.app.db.selectFrom('secrets').selectAll().execute();
    const before = await secrets();
    expect(await ready()).toEqual({ status: 200, ok: true });

    const mend = await FAULTS[cause](world);
    for (const verdict of await Promise.all([ready(), ready()]))
      expect(verdict).toEqual({ status: 503, ok: false, cause, reason: expect.stringContaining('database') });
    expect(await health()).toMatchObject({ status: 200, database: true });
    expect(world.logs.map((line) => JSON.parse(line).cause)).toEqual([cause]);

    await mend();
    await eventually(ready).toEqual({ status: 200, ok: true });
    expect(await secrets()).toEqual(before);
  },
);

test('a read-only database is named to each player, and once in the log without a stack', async () => {
  const { world, ada } = await startTiny();
  const mend = await FAULTS.readonly(world);
  for (const _try of [1, 2, 3]) expect(await ada.press('Forward')).toMatch(/read-only.*not played/);
  expect(await probes(world).ready()).toMatchObject({ cause: 'readonly' });
  const errors = world.logs.filter((line) => !line.includes('clocks wait'));
  expect(errors.map((line) => JSON.parse(line).cause)).toEqual(['readonly']);
  expect(world.logs.join()).not.toContain('"stack"');

  await mend();
  await eventually(() => ada.press('Forward')).toContain('The Hall');
});

test.skipIf(isOnPostgres)('/readyz names a start, a lost gateway and a stop', async () => {
  expect(await probes().ready()).toMatchObject({ status: 503, cause: 'starting' });
  const world = await startWorld();
  const { ready } = probes(world);
  world.discord.holdGateway(true);
  world.discord.dropGateway();
  await eventually(ready).toMatchObject({ status: 503, cause: 'gateway' });
  world.discord.holdGateway(false);
  await eventually(ready).toMatchObject({ status: 200 });
  await world.app.bot.stop();
  expect(await ready()).toMatchObject({ status: 503, cause: 'stopping' });
});
