import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '../../src/db/database.ts';
import { scratchFolder, startDiscord } from '../support/world.ts';
import { expectOneLineFailure, holdPort, launch } from './program.ts';

const DISCORD_TOKEN = 'very.secret.token';

test('a bad setting is named, and its value is not repeated', async () => {
  const outcome = await launch({ env: { DISCORD_TOKEN, REDIS_URL: 'http://me:secret@127.0.0.1' } }).ended;
  expectOneLineFailure(outcome, /^REDIS_URL must be/);
  expect(outcome.stderr).not.toContain('secret');
});

test('a refused token is named, and not repeated', async () => {
  const { discord } = await startDiscord();
  const outcome = await launch({ env: { DISCORD_TOKEN, DISCORD_API_URL: discord.apiUrl } }).ended;
  expectOneLineFailure(outcome, 'Discord refused DISCORD_TOKEN');
  expect(outcome.stderr).not.toContain(DISCORD_TOKEN);
});

test('a mistyped command is named, with the nearest real one', async () => {
  const { stderr } = await launch({ args: ['bakcup', 'monday.db'] }).ended;
  expect(stderr).toMatch(/unknown command 'bakcup'.*Did you mean backup/s);
});

test('a port in use is named', async () => {
  const { port, release } = await holdPort();
  onTestFinished(release);
  const outcome = await launch({ env: { DISCORD_TOKEN, PORT: port } }).ended;
  expectOneLineFailure(outcome, new RegExp(`PORT ${port}: .*EADDRINUSE`));
});

test('a database that cannot be opened is named', async () => {
  const folder = scratchFolder();
  const outcome = await launch({ env: { DISCORD_TOKEN, DATABASE_URL: folder } }).ended;
  expectOneLineFailure(outcome, `Cannot open the database ${folder}`);
  expect(readdirSync(folder)).toEqual([]);
});

async function writeNewerDatabase(path: string): Promise<void> {
  const db = await openDatabase(path);
  await sql`insert into kysely_migration values ('999-future', '2999-01-01T00:00:00.000Z')`.execute(db);
  await db.destroy();
}

test.each([
  ['not a database', (path: string) => writeFileSync(path, 'A shopping list\n'.repeat(50))],
  ['written by a newer release', writeNewerDatabase],
])('a file that is %s is refused and left as it was', async (cause, write) => {
  const path = join(scratchFolder(), 'game.db');
  await write(path);
  const before = readFileSync(path);
  expectOneLineFailure(await launch({ env: { DISCORD_TOKEN, DATABASE_URL: path } }).ended, cause);
  expect(readFileSync(path).equals(before)).toBe(true);
});

test('with a token in .env it prints an invite, is healthy, plays and stops on SIGTERM', async () => {
  const { discord, join: seat } = await startDiscord();
  const cwd = scratchFolder();
  writeFileSync(join(cwd, '.env'), `DISCORD_TOKEN=${discord.botToken}\n`);
  const { port, release } = await holdPort();
  await release();

  const { child, output, ended } = launch({ cwd, env: { DISCORD_API_URL: discord.apiUrl, PORT: port } });
  await expect.poll(() => output.stdout + output.stderr, { timeout: 50_000 }).toContain('client_id');

  expect(output.stdout).toContain(
    `client_id=${discord.applicationId}&scope=applications.commands&integration_type=1`,
  );
  const invite = new URL(output.stdout.match(/https?:\S+/)?.[0] ?? '');
  expect(Object.fromEntries(invite.searchParams)).toEqual({
    client_id: discord.applicationId,
    scope: 'bot applications.commands',
    permissions: '274877942784',
  });
  const health = await fetch(`http://127.0.0.1:${port}/healthz`);
  expect(health.status).toBe(200);
  expect(await health.json()).toEqual({ ok: true, gateway: true, database: true, redis: null });
  expect(await (await fetch(`http://127.0.0.1:${port}/readyz`)).json()).toEqual({ ok: true });
  for (const path of ['/', '/main.js', '/client', '/api/v10/gateway/bot']) {
    expect((await fetch(`http://127.0.0.1:${port}${path}`)).status, 'no playground').toBe(404);
  }
  expect(await seat('Ada').command('play', { campaign: 'hells-gate' })).toContain('Room 1');

  child.kill('SIGTERM');
  const { code, stdout, stderr } = await ended;
  expect(stderr).toBe('');
  expect(stdout).not.toContain(discord.botToken);
  // Windows has no signals: there the process is simply ended.
  if (process.platform === 'win32') return;
  expect(code).toBe(0);
  // SQLite removes its log only on a clean close.
  expect(readdirSync(join(cwd, 'data'))).toEqual(['gatebound.db']);
});
