import { Migrator, type MigratorProps } from 'kysely';
import { MIGRATIONS } from '../../migrations/index.ts';
import type { Database } from './tables.ts';

export const NEWER_RELEASE = 'it was written by a newer release of Gatebound; upgrade to open it';

interface MigrateOptions extends Pick<MigratorProps, 'disableTransactions'> {
  /** The last migration to run; by default the newest. */
  upTo?: string;
}

/** Of processes that share PostgreSQL one migrates, and the others wait on a lock that Kysely takes. */
export async function migrate(db: Database, { upTo, ...options }: MigrateOptions = {}): Promise<void> {
  const migrator = new Migrator({
    db,
    provider: { getMigrations: async (): Promise<typeof MIGRATIONS> => MIGRATIONS },
    ...options,
  });
  const { error } = await (upTo ? migrator.migrateTo(upTo) : migrator.migrateToLatest());
  if (!error) return;
  const isNewer = /previously executed migration .* is missing/.test(String(error));
  throw isNewer ? new Error(NEWER_RELEASE) : error;
}
