import { partyKind } from '../../src/commands/party/kind.ts';
import type { Database } from '../../src/db/tables.ts';
import { findRunRow, runOf } from '../../src/runs/queries.ts';

export async function findRun(db: Database, id: string) {
  const row = await findRunRow(db, id);
  return row && runOf(row);
}

/** A turn that writes a party's rows, as `Turns` would put it together. */
export function partyTurn(run, data) {
  const turn = { run, data, writes: [(trx: Database) => partyKind.write?.(trx, turn)] };
  return turn;
}
