import { during, Failure } from '../app/failure.ts';
import { ADDRESS_RULE, isDatabaseAddress, isPostgres } from '../db/address.ts';
import { copyToPostgres } from '../db/copy.ts';

export async function copy(from: string, to: string): Promise<void> {
  if (!isDatabaseAddress(from) || !isDatabaseAddress(to)) throw new Failure(`A database ${ADDRESS_RULE}`);
  if (isPostgres(from) || !isPostgres(to))
    throw new Failure(
      'The SQLite file comes first and PostgreSQL second: gatebound copy data/gatebound.db postgres://...',
    );
  const copied = await during(`Cannot copy ${from}`, () => copyToPostgres(from, to));
  const rows = copied.rows.toLocaleString('en');
  console.log(`Copied ${rows} rows in ${copied.tables} tables. Set DATABASE_URL to the new database.`);
  if (copied.hasSourceChanged)
    console.warn(
      `${from} changed meanwhile, and the copy lacks those moves. Stop the bot and copy to a new database.`,
    );
}
