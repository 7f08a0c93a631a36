import { sql } from 'kysely';
import type { Database } from '../src/db/tables.ts';
import { decodeSave } from '../src/game/save/format.ts';
import type { StormRecord } from './record.ts';

/** Every table as text, so that a table added later is searched too. */
async function dumpTables(db: Database): Promise<{ name: string; text: string }[]> {
  const dumps = [];
  for (const { name } of await db.introspection.getTables()) {
    const { rows } = await sql`select * from ${sql.table(name)}`.execute(db);
    dumps.push({ name, text: JSON.stringify(rows) });
  }
  return dumps;
}

/** Adds to each log what the database holds for it. */
export async function readStored(db: Database, { games, dailies }: StormRecord): Promise<void> {
  const runs = await db.selectFrom('runs').select(['id', 'owner_id', 'revision', 'state']).execute();
  const slots = await db.selectFrom('saves').select(['run_id', 'slot', 'state']).execute();
  for (const log of games) {
    const runId = log.screens[0]?.runId;
    const run = runs.find(({ id }) => id === runId);
    log.stored = run && decodeSave(run.state);
    const own = slots.filter(({ run_id }) => run_id === runId);
    log.storedSlots = Object.fromEntries(own.map(({ slot, state }) => [slot, decodeSave(state)]));
  }
  const tables = await dumpTables(db);
  for (const log of dailies) {
    const own = runs.filter(({ owner_id }) => owner_id === log.userId);
    log.storedRuns = own.map(({ id, revision }) => ({ id, revision }));
    log.storedIn = tables.filter(({ text }) => text.includes(log.userId)).map(({ name }) => name);
  }
}
