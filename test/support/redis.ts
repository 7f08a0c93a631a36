import { spawn, spawnSync } from 'node:child_process';
import { onTestFinished, type TestContext } from 'vitest';
import { freePort } from './port.ts';
import { killed, printed } from './process.ts';
import { scratchFolder } from './world.ts';

/** A Redis of the test's own. Without one on the PATH the test is skipped, or fails under REQUIRE_SERVICES=1. */
export async function startRedis({ skip }: Pick<TestContext, 'skip'>) {
  if (spawnSync('redis-server', ['--version']).error) {
    const reason = 'redis-server is not on the PATH';
    if (process.env.REQUIRE_SERVICES === '1') throw new Error(`${reason}, and REQUIRE_SERVICES=1`);
    skip(reason);
  }
  const port = await freePort();
  const server = spawn('redis-server', ['--bind', '127.0.0.1', '--port', `${port}`, '--save', ''], {
    cwd: scratchFolder(),
  });
  onTestFinished(() => killed(server));
  await printed(server, 'Ready to accept connections');
  return { url: `redis://127.0.0.1:${port}`, kill: () => killed(server) };
}
