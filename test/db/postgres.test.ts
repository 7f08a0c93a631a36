import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '../../src/db/database.ts';
import { expectOneLineFailure, launch } from '../cli/program.ts';
import { startPostgres } from '../support/postgres.ts';
import { account, ask } from '../support/postgres-server.ts';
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

test('sslmode=require checks the certificate, as verify-full does', async (context) => {
  const postgres = await startPostgres(context);
  const [{ data_directory: cwd }] = await ask(postgres.url, 'show data_directory');
  const request =
    'req -x509 -newkey rsa:2048 -nodes -keyout server.key -out server.crt -subj /CN=localhost -addext subjectAltName=IP:127.0.0.1';
  execFileSync('openssl', request.split(' '), { ...account(), cwd, stdio: 'ignore' });
  await ask(postgres.url, 'alter system set ssl = on');
  await postgres.restart();
  const isEncrypted = async (query: string) => {
    const db = await openDatabase(`${postgres.url}?${query}`);
    const asking = sql<{ ssl: boolean }>`select ssl from pg_stat_ssl where pid = pg_backend_pid()`.execute(
      db,
    );
    return (await asking.finally(() => db.destroy())).rows[0]?.ssl;
  };

  for (const mode of ['require', 'verify-full'])
    await expect(isEncrypted(`sslmode=${mode}`)).rejects.toThrow(/self.signed certificate/);
  expect(await isEncrypted(`sslmode=verify-full&sslrootcert=${join(cwd, 'server.crt')}`)).toBe(true);
  expect(await isEncrypted('sslmode=no-verify')).toBe(true);
});
