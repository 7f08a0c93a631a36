import type { Kysely } from 'kysely';
import { createContentTables } from './content-tables.ts';

export function up(db: Kysely<unknown>): Promise<void> {
  return createContentTables(db, ['depths', 'encounters', 'twists', 'achievements']);
}
