import { defineConfig } from 'vitest/config';
import { postgresPrograms } from './test/support/postgres-server.ts';

/** The suites that store games. Long playthroughs would add time and no new query. */
const ON_BOTH_DATABASES = [
  'test/db/{store,races}.test.ts',
  'test/arcade/results.test.ts',
  'test/{app,bot,clock,commands}/**/{clock,fair-boards,privacy,readiness,saves,trouble,voting}.test.ts',
];

const ON_BOTH_IN_A_SOAK = [
  'test/{commands,runs}/**/{announcements,anywhere,commands,daily,duel,faults,league,settings}.test.ts',
];

const ON_POSTGRES_ALONE = ['test/db/{copy,pgbouncer,postgres}.test.ts', 'test/bot/processes.test.ts'];

export default defineConfig(({ mode }) => {
  const isSoak = mode === 'soak';
  const postgres =
    postgresPrograms() || process.env.REQUIRE_SERVICES === '1'
      ? { globalSetup: 'test/support/shared-postgres.ts' }
      : { setupFiles: 'test/support/no-postgres.ts' };
  const common = {
    env: { SOAK: isSoak ? '1' : '' },
    testTimeout: isSoak ? 3_600_000 : 90_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 10_000 } },
    maxWorkers: 3,
    // Suites share their imports, which take longer than most of their tests.
    isolate: false,
  };
  return {
    test: {
      ...common,
      projects: [
        { test: { ...common, name: 'main', include: ['test/**/*.test.ts'], exclude: ON_POSTGRES_ALONE } },
        {
          test: {
            ...common,
            ...postgres,
            name: 'postgres',
            include: [...ON_POSTGRES_ALONE, ...ON_BOTH_DATABASES, ...(isSoak ? ON_BOTH_IN_A_SOAK : [])],
          },
        },
      ],
    },
  };
});
