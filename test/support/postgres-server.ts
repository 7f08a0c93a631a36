import { type ChildProcess, execFile, execFileSync, spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import pg from 'pg';
import { freePort } from './port.ts';

const DEBIAN = '/usr/lib/postgresql';

export const NO_POSTGRES = `PostgreSQL's initdb is neither on the PATH nor in ${DEBIAN}`;

/** The folder of PostgreSQL's server programs, if they are installed. */
export function postgresPrograms(): string | undefined {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((a, b) => Number(b) - Number(a)) : [];
  return [
    ...(process.env.PATH ?? '').split(delimiter),
    ...versions.map((each) => join(DEBIAN, each, 'bin')),
  ].find((folder) => ['initdb', 'postgres'].every((program) => existsSync(join(folder, program))));
}

/** PostgreSQL and PgBouncer refuse to run as root. */
export function account(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string) => Number(execFileSync('id', [flag, 'postgres'], { encoding: 'utf8' }));
  return { uid: id('-u'), gid: id('-g') };
}

export async function ask(url: string, query: string) {
  const client = new pg.Client(url).on('error', () => {});
  await client.connect();
  try {
    return (await client.query(query)).rows;
  } finally {
    await client.end();
  }
}

/** Makes an empty database on the server that `serverUrl` reaches, and gives its address. */
export async function newDatabase(serverUrl: string): Promise<string> {
  const name = `gatebound_${randomBytes(6).toString('hex')}`;
  await ask(serverUrl, `create database ${name}`);
  return new URL(name, serverUrl).href;
}

export async function dropDatabase(serverUrl: string, url: string): Promise<void> {
  await ask(serverUrl, `drop database ${new URL(url).pathname.slice(1)} with (force)`);
}

/**
 * A PostgreSQL of the caller's own, with a password, on a free loopback port. Unless it `isDurable` it never
 * waits for the disk, which only a power cut could show.
 */
export async function launchPostgres({ isDurable = false } = {}) {
  const programs = postgresPrograms();
  if (!programs) throw new Error(NO_POSTGRES);
  const folder = mkdtempSync(join(tmpdir(), 'gatebound-postgres-'));
  const owner = account();
  if (owner) chownSync(folder, owner.uid, owner.gid);
  const options = { ...owner, cwd: folder, env: { LC_ALL: 'C' } };
  const password = randomBytes(12).toString('hex');
  writeFileSync(join(folder, 'password'), password, { mode: 0o644 });
  const setUp = '-D data -U gatebound --pwfile password -A scram-sha-256 -E UTF8 --no-sync';
  await promisify(execFile)(join(programs, 'initdb'), setUp.split(' '), options);

  const port = await freePort();
  const url = `postgres://gatebound:${password}@127.0.0.1:${port}/postgres`;
  const settings = ['listen_addresses=127.0.0.1', 'unix_socket_directories=', `fsync=${isDurable}`];
  let child: ChildProcess | undefined;
  let frozen: number[] = [];
  const isRunning = () => child?.exitCode === null && child.signalCode === null;
  const abandon = () => {
    server.thaw();
    child?.kill('SIGQUIT');
  };
  const signal = (pid: number, name: NodeJS.Signals) => {
    try {
      process.kill(pid, name);
    } catch {
      // A connection's process may have ended since it was listed.
    }
  };

  const server = {
    url,
    password,
    newDatabase: () => newDatabase(url),
    /** Resolves once it answers. The port and the data are the same each time. */
    async start() {
      const args = ['-D', 'data', '-p', `${port}`, ...settings.flatMap((each) => ['-c', each])];
      child = spawn(join(programs, 'postgres'), args, { ...options, stdio: ['ignore', 'ignore', 'pipe'] });
      let lastWords = '';
      child.stderr?.on('data', (chunk) => {
        lastWords = `${lastWords}${chunk}`.slice(-2000);
      });
      while (!(await ask(url, 'select 1').catch(() => false))) {
        if (!isRunning()) throw new Error(`PostgreSQL did not start:\n${lastWords}`);
        await sleep(25);
      }
    },
    /** `fast` ends every connection and shuts down cleanly; `immediate` is a crash that the next start recovers from. */
    async stop(mode: 'fast' | 'immediate' = 'fast') {
      server.thaw();
      if (!child || !isRunning()) return;
      child.kill(mode === 'fast' ? 'SIGINT' : 'SIGQUIT');
      await once(child, 'exit');
    },
    async restart(mode: 'fast' | 'immediate' = 'fast') {
      await server.stop(mode);
      await server.start();
    },
    /** Connections stay open and nothing answers. */
    async freeze() {
      const backends = await ask(url, 'select pid from pg_stat_activity where pid <> pg_backend_pid()');
      frozen = [child?.pid, ...backends.map(({ pid }) => pid)].filter(Boolean);
      for (const pid of frozen) signal(pid, 'SIGSTOP');
    },
    thaw() {
      for (const pid of frozen.splice(0)) signal(pid, 'SIGCONT');
    },
    /** Stops it for good and deletes its data. */
    async close() {
      process.off('exit', abandon);
      await server.stop('immediate');
      rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
    },
  };
  process.on('exit', abandon);
  await server.start();
  return server;
}

export type PostgresServer = Awaited<ReturnType<typeof launchPostgres>>;
