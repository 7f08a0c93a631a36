import { randomBytes } from 'node:crypto';
import type { Database } from './tables.ts';

/** Made on first use and kept. Of two processes that ask at once, both get the same one. */
export async function secretNamed(db: Database, name: string): Promise<string> {
  await db
    .insertInto('secrets')
    .values({ name, value: randomBytes(32).toString('hex') })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return (await db.selectFrom('secrets').select('value').where('name', '=', name).executeTakeFirstOrThrow())
    .value;
}
