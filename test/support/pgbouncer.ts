import { spawn } from 'node:child_process';
import { chmodSync, existsSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { onTestFinished, type TestContext } from 'vitest';
import { killed, printed } from './child.ts';
import { freePort } from './port.ts';
import { account } from './postgres-server.ts';
import { scratchFolder } from './world.ts';

/**
 * A PgBouncer in transaction mode before one database, whose clients share two sessions. Gives the address to
 * connect to. Without the program the test is skipped, or fails under REQUIRE_SERVICES=1.
 */
export async function startPgBouncer({ skip }: Pick<TestContext, 'skip'>, url: string): Promise<string> {
  const folders = [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin'];
  const program = folders.map((each) => join(each, 'pgbouncer')).find(existsSync);
  if (!program && process.env.REQUIRE_SERVICES !== '1') skip('pgbouncer is not installed');

  const address = new URL(url);
  const port = await freePort();
  const folder = scratchFolder();
  chmodSync(folder, 0o755);
  const settings = [
    '[databases]',
    `* = host=${address.hostname} port=${address.port}`,
    '[pgbouncer]',
    'listen_addr = 127.0.0.1',
    `listen_port = ${port}`,
    'unix_socket_dir =',
    'auth_type = scram-sha-256',
    'auth_file = users.txt',
    'pool_mode = transaction',
    'default_pool_size = 2',
  ];
  writeFileSync(join(folder, 'pgbouncer.ini'), settings.join('\n'), { mode: 0o644 });
  writeFileSync(join(folder, 'users.txt'), `"${address.username}" "${address.password}"\n`, { mode: 0o644 });
  const child = spawn(program ?? 'pgbouncer', ['pgbouncer.ini'], { ...account(), cwd: folder });
  onTestFinished(() => killed(child));
  await printed(child, 'process up');
  return Object.assign(address, { port }).href;
}
