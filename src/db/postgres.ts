import { Kysely, PostgresDialect, type PostgresPool, type PostgresPoolClient } from 'kysely';
import pg from 'pg';
import { outageOf } from './outage.ts';
import { limitEachTransaction, limitSession, type Query } from './postgres-limits.ts';
import type { Database, Tables } from './tables.ts';

interface Loan {
  query: Query;
  release(): void;
}

const PLAY: pg.PoolConfig = {
  max: 10,
  /** Also bounds the wait for a free connection. */
  connectionTimeoutMillis: 2500,
  /** Kept by this side, for a server too frozen to keep its own. */
  query_timeout: 3000,
};

const UPKEEP: pg.PoolConfig = { max: 1, connectionTimeoutMillis: 10_000 };

const hasOwnSession = new WeakMap<pg.PoolClient, boolean>();

/** Every `bigint` here is a time, a count or a shard key, and fits a number as it does on SQLite. */
const types = new pg.TypeOverrides();
types.setTypeParser(pg.types.builtins.INT8, Number);

/** The query that a broken connection interrupts fails too, and reports it. An unheard event would end the process. */
function ignore(): void {}

/** PostgreSQL's text cannot hold NUL. */
function storable(value: unknown): unknown {
  return typeof value === 'string' ? value.replaceAll('\0', '\uFFFD') : value;
}

/** A server that has turned read-only may have been replaced, and a new connection would find its successor. */
function leavesConnectionSound(error: unknown): boolean {
  return error instanceof pg.DatabaseError && error.severity === 'ERROR' && outageOf(error) !== 'readonly';
}

/**
 * After a timeout nobody knows what a connection is in the middle of. It takes no further query, which would
 * only wait again, and is closed instead of being handed to the next turn with a transaction open.
 */
function lend(client: pg.PoolClient): Loan {
  let breakage: unknown;
  const query: Query = async (text, values = []) => {
    if (breakage) throw breakage;
    try {
      return await client.query(text, values.map(storable));
    } catch (error) {
      if (!leavesConnectionSound(error)) breakage = error;
      throw error;
    }
  };
  return { query, release: (): void => client.release(breakage !== undefined) };
}

/** The server's limits are set by query, because PgBouncer refuses a login that asks for them. */
async function lendWithLimits(client: pg.PoolClient): Promise<Loan> {
  const { query, release } = lend(client);
  try {
    const isLimited = hasOwnSession.get(client) ?? (await limitSession(query, Object(client).processID));
    hasOwnSession.set(client, isLimited);
    return { query: isLimited ? query : limitEachTransaction(query), release };
  } catch (error) {
    release();
    throw error;
  }
}

function connect(
  connectionString: string,
  limits: pg.PoolConfig,
  loanOf: (client: pg.PoolClient) => Loan | Promise<Loan>,
): Database {
  const clients = new pg.Pool({
    connectionString,
    types,
    keepAlive: true,
    fallback_application_name: 'gatebound',
    ...limits,
  });
  clients.on('error', ignore).on('connect', (client) => client.on('error', ignore));
  const pool: PostgresPool = {
    // Kysely's type also has a form for cursors, which nothing here uses.
    connect: async (): Promise<PostgresPoolClient> =>
      (await loanOf(await clients.connect())) as unknown as PostgresPoolClient,
    end: (): Promise<void> => clients.end(),
  };
  return new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });
}

/** For play: a server that is away or frozen fails a query within seconds, and is used again once it is back. */
export function openPostgres(url: string): Database {
  return connect(url, PLAY, lendWithLimits);
}

/** For migrating and copying, which take as long as they take and may wait for another process. */
export async function withoutTimeLimit<Result>(
  url: string,
  job: (db: Database) => Promise<Result>,
): Promise<Result> {
  const db = connect(url, UPKEEP, lend);
  try {
    return await job(db);
  } finally {
    await db.destroy();
  }
}
