import { onTestFinished, type TestContext } from 'vitest';
import { launchPostgres, NO_POSTGRES, type PostgresServer, postgresPrograms } from './postgres-server.ts';

/** A PostgreSQL of the test's own. Without its programs the test is skipped, or fails under REQUIRE_SERVICES=1. */
export async function startPostgres({ skip }: Pick<TestContext, 'skip'>): Promise<PostgresServer> {
  if (!postgresPrograms() && process.env.REQUIRE_SERVICES !== '1') skip(NO_POSTGRES);
  const server = await launchPostgres();
  onTestFinished(() => server.close());
  return server;
}
