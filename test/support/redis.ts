import { spawnSync } from 'node:child_process';
import { onTestFinished, type TestContext } from 'vitest';
import { launchRedis } from './redis-server.ts';

/** A Redis of the test's own. Without one on the PATH the test is skipped, or fails under REQUIRE_SERVICES=1. */
export async function startRedis({ skip }: Pick<TestContext, 'skip'>) {
  if (spawnSync('redis-server', ['--version']).error) {
    const reason = 'redis-server is not on the PATH';
    if (process.env.REQUIRE_SERVICES === '1') throw new Error(`${reason}, and REQUIRE_SERVICES=1`);
    skip(reason);
  }
  const server = await launchRedis();
  onTestFinished(() => server.kill());
  return server;
}
