import { Kysely, PostgresDialect, type PostgresPool, type PostgresPoolClient } from 'kysely';
import pg from 'pg';
import type { Database, Tables } from './tables.ts';

const PLAY: pg.PoolConfig = {
  max: 10,
  /** Also bounds the wait for a free connection. */
  connectionTimeoutMillis: 2500,
  statement_timeout: 2500,
  /** Kept by this side, for a server too frozen to keep its own. */
  query_timeout: 3000,
  /** A bot that hangs in the middle of a turn must not hold its locks against the others. */
  idle_in_transaction_session_timeout: 10_000,
};

const UPKEEP: pg.PoolConfig = { max: 1, connectionTimeoutMillis: 10_000 };

/** Every `bigint` here is a time, a count or a shard key, and fits a number as it does on SQLite. */
const types = new pg.TypeOverrides();
types.setTypeParser(pg.types.builtins.INT8, Number);

/** The query that a broken connection interrupts fails too, and reports it. An unheard event would end the process. */
function ignore(): void {}

/** PostgreSQL's text cannot hold NUL. */
function storable(value: unknown): unknown {
  return typeof value === 'string' ? value.replaceAll('\0', '\uFFFD') : value;
}

/**
 * After a timeout nobody knows what a connection is in the middle of. It takes no further query, which would
 * only wait again, and is closed instead of being handed to the next turn with a transaction open.
 */
function lend(client: pg.PoolClient): PostgresPoolClient {
  let breakage: unknown;
  const query = async (text: string, values: readonly unknown[]): Promise<pg.QueryResult> => {
    if (breakage) throw breakage;
    try {
      return await client.query(text, values.map(storable));
    } catch (error) {
      if (!(error instanceof pg.DatabaseError && error.severity === 'ERROR')) breakage = error;
      throw error;
    }
  };
  const release = (): void => client.release(breakage !== undefined);
  // Kysely's type also has a form for cursors, which nothing here uses.
  return { query, release } as unknown as PostgresPoolClient;
}

function connect(connectionString: string, limits: pg.PoolConfig): Database {
  const clients = new pg.Pool({
    connectionString,
    types,
    keepAlive: true,
    fallback_application_name: 'gatebound',
    ...limits,
  });
  clients.on('error', ignore).on('connect', (client) => client.on('error', ignore));
  const pool: PostgresPool = {
    connect: async (): Promise<PostgresPoolClient> => lend(await clients.connect()),
    end: (): Promise<void> => clients.end(),
  };
  return new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });
}

/** For play: a server that is away or frozen fails a query within seconds, and is used again once it is back. */
export function openPostgres(url: string): Database {
  return connect(url, PLAY);
}

/** For migrating and copying, which take as long as they take and may wait for another process. */
export async function withoutTimeLimit<Result>(
  url: string,
  job: (db: Database) => Promise<Result>,
): Promise<Result> {
  const db = connect(url, UPKEEP);
  try {
    return await job(db);
  } finally {
    await db.destroy();
  }
}
