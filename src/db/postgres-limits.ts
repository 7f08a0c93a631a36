import type pg from 'pg';

export type Query = (text: string, values?: readonly unknown[]) => Promise<pg.QueryResult>;

/** The second is so that a bot that hangs in the middle of a turn does not hold its locks against the others. */
const LIMITS = Object.entries({ statement_timeout: 2500, idle_in_transaction_session_timeout: 10_000 });

const FOR_SESSION = LIMITS.map(([name, ms]) => `set_config('${name}', '${ms}', false)`).join(', ');
const FOR_TRANSACTION = LIMITS.map(([name, ms]) => `set local ${name} = ${ms}`).join('; ');

/**
 * Sets the server's time limits for good if the connection has its session to itself, and says whether it has.
 * A pooler such as PgBouncer shares sessions among its clients, and gives each client a made-up process id.
 */
export async function limitSession(query: Query, processId: number): Promise<boolean> {
  const { rowCount } = await query(`select ${FOR_SESSION} where pg_backend_pid() = $1::bigint`, [processId]);
  return rowCount === 1;
}

/** Behind a pooler a setting is safe only within a transaction, so a statement that has none is given one. */
export function limitEachTransaction(query: Query): Query {
  let isInTransaction = false;
  return async (text, values) => {
    if (/^(begin|start transaction)\b/.test(text)) {
      isInTransaction = true;
      return query(`${text}; ${FOR_TRANSACTION}`);
    }
    if (isInTransaction) {
      isInTransaction = text !== 'commit' && text !== 'rollback';
      return query(text, values);
    }
    await query(`begin; ${FOR_TRANSACTION}`);
    try {
      return await query(text, values);
    } finally {
      // After an error this rolls back.
      await query('commit');
    }
  };
}
