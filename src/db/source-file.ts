import { statSync } from 'node:fs';
import Sqlite from 'better-sqlite3';

/** Opens a Gatebound SQLite file to be read as it is: never created, migrated or written. */
export function openSourceFile(path: string): Sqlite.Database {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) throw new Error('there is no such file');
  const file = new Sqlite(path, { readonly: true, fileMustExist: true });
  try {
    const isOurs = ['kysely_migration', 'runs'].every((table) =>
      file.prepare('select 1 from sqlite_master where name = ?').get(table),
    );
    if (!isOurs) throw new Error('it is not a Gatebound database');
    return file;
  } catch (error) {
    file.close();
    throw error;
  }
}
