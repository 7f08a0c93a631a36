import { randomBytes, randomUUID } from 'node:crypto';
import type { Database } from './tables.ts';

/** Random and longer than a page, so that it needs new room as a save does. */
const FILLER = randomBytes(4096).toString('hex');

/** Commits a write that changes nothing, and rejects as a turn's commit would. */
export function probeWrite(db: Database): Promise<void> {
  const name = `probe-${randomUUID()}`;
  return db.transaction().execute(async (trx) => {
    await trx.insertInto('secrets').values({ name, value: FILLER }).execute();
    await trx.deleteFrom('secrets').where('name', '=', name).execute();
    // These match no row, but PostgreSQL locks tables one by one.
    await trx.deleteFrom('runs').where('id', '=', name).execute();
    await trx.deleteFrom('scores').where('server_id', '=', name).execute();
  });
}
