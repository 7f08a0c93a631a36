import { type ChildProcess, spawn } from 'node:child_process';
import { tmpdir } from 'node:os';
import { Redis } from 'ioredis';
import { killed, printed } from './child.ts';
import { freePort } from './port.ts';

/** A Redis of the caller's own, on a free loopback port. It writes no file, so each start is empty. */
export async function launchRedis() {
  const port = await freePort();
  const url = `redis://127.0.0.1:${port}`;
  const args = ['--bind', '127.0.0.1', '--port', `${port}`, '--save', '', '--dbfilename', `none-${port}.rdb`];
  let child: ChildProcess;
  const abandon = () => child.kill('SIGKILL');
  const server = {
    url,
    async start() {
      child = spawn('redis-server', args, { cwd: tmpdir() });
      process.on('exit', abandon);
      await printed(child, 'Ready to accept connections');
    },
    async kill() {
      process.off('exit', abandon);
      await killed(child);
    },
    /** Connections stay open and nothing answers. */
    freeze: () => void child.kill('SIGSTOP'),
    thaw: () => void child.kill('SIGCONT'),
    async flush() {
      const client = new Redis(url);
      await client.flushall().finally(() => client.disconnect());
    },
  };
  await server.start();
  return server;
}

export type RedisServer = Awaited<ReturnType<typeof launchRedis>>;
