import type { SelectQueryBuilder } from 'kysely';
import type { Shards } from '../../clock/deadlines.ts';
import { isOnShards } from '../../clock/deadlines.ts';
import { readJson } from '../../db/json.ts';
import type { Database, Tables } from '../../db/tables.ts';
import type { Player } from '../../runs/run.ts';
import { handlesSchema } from '../../runs/run.ts';
import { shardKeyOf } from '../../runs/server-ids.ts';
import type { Duel, Duellist } from './duel.ts';

declare module '../../db/tables.ts' {
  interface Tables {
    duels: {
      id: string;
      server_id: string;
      shard_key: number;
      campaign_id: string;
      seed: number;
      status: Duel['status'];
      due_at: number;
      closed_at: number | null;
      /** Set while the public message may be out of date. */
      redraw_at: number | null;
      screens: string;
    };
    duellists: Omit<Duellist, 'userId'> & { duel_id: string; user_id: string; side: number };
    /** The members who take no challenges, in any server. */
    challenges_off: { user_id: string };
  }
}

type DuelQuery = SelectQueryBuilder<Tables, 'duels', object>;

async function readDuels(query: DuelQuery): Promise<Duel[]> {
  const rows = await query
    .innerJoin('duellists', 'duellists.duel_id', 'duels.id')
    .selectAll()
    .orderBy('due_at')
    .orderBy('side')
    .execute();
  const duels = new Map<string, Duel>();
  for (const row of rows) {
    const { id, seed, status, name, progress, score, turns, recap, points } = row;
    const duel = duels.get(id) ?? {
      ...{ id, seed, status, serverId: row.server_id, campaignId: row.campaign_id },
      ...{ dueAt: row.due_at, closedAt: row.closed_at, duellists: [] },
      handles: readJson(handlesSchema, row.screens) ?? [],
    };
    const duellist = { userId: row.user_id, name, progress, score, turns, recap, points };
    duels.set(id, { ...duel, duellists: [...duel.duellists, duellist] });
  }
  return [...duels.values()];
}

export async function findDuel(db: Database, id = ''): Promise<Duel | undefined> {
  return (await readDuels(db.selectFrom('duels').where('id', '=', id)))[0];
}

/** Reads a duel for a change, which on PostgreSQL waits for any other change to it. */
export async function lockDuel(trx: Database, id: string): Promise<Duel | undefined> {
  await updateDuel(trx, id, { id });
  return findDuel(trx, id);
}

/** A member's duels in one server, open or closed, the first to fall due first. */
export function duelsOf(db: Database, serverId: string, userId: string): Promise<Duel[]> {
  const own = db.selectFrom('duellists').select('duel_id').where('user_id', '=', userId);
  return readDuels(db.selectFrom('duels').where('id', 'in', own).where('server_id', '=', serverId));
}

export async function insertDuel(trx: Database, duel: Duel): Promise<void> {
  const { id, seed, status, serverId, duellists } = duel;
  const place = { server_id: serverId, shard_key: shardKeyOf(serverId), campaign_id: duel.campaignId };
  // While an old process overlaps its replacement, both hear the same command.
  await trx
    .insertInto('duels')
    .values({ id, seed, status, ...place, due_at: duel.dueAt, screens: '[]' })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  await trx
    .insertInto('duellists')
    .values(duellists.map(({ userId, ...rest }, side) => ({ ...rest, duel_id: id, user_id: userId, side })))
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function updateDuel(db: Database, id: string, change: Partial<Tables['duels']>): Promise<void> {
  await db.updateTable('duels').set(change).where('id', '=', id).execute();
}

export async function updateDuellist(
  db: Database,
  duelId: string,
  userId: string,
  change: Partial<Omit<Duellist, 'userId'>>,
): Promise<void> {
  await db
    .updateTable('duellists')
    .set(change)
    .where('duel_id', '=', duelId)
    .where('user_id', '=', userId)
    .execute();
}

/** The duellists' runs go with it. */
export async function deleteDuel(db: Database, id: string): Promise<void> {
  const owners = db.selectFrom('duellists').select('user_id').where('duel_id', '=', id);
  await db.deleteFrom('runs').where('owner_id', 'in', owners).where('kind', '=', `duel ${id}`).execute();
  await db.deleteFrom('duels').where('id', '=', id).execute();
}

/** Every command that looks for a player's game reads all of their runs, so those of past duels must not pile up. */
export async function deleteRunsOfClosedDuels(db: Database, { serverId, userId }: Player): Promise<void> {
  const closed = (await duelsOf(db, serverId, userId)).filter(({ closedAt }) => closedAt !== null);
  const kinds = closed.map(({ id }) => `duel ${id}`);
  if (kinds.length > 0)
    await db.deleteFrom('runs').where('owner_id', '=', userId).where('kind', 'in', kinds).execute();
}

export async function duelsDue(
  db: Database,
  column: 'due_at' | 'redraw_at',
  shards: Shards,
  most: number,
): Promise<string[]> {
  const rows = await db
    .selectFrom('duels')
    .select('id')
    .where(column, '<=', Date.now())
    .where(isOnShards(shards))
    .orderBy(column)
    .limit(most)
    .execute();
  return rows.map(({ id }) => id);
}

/** Leaves alone a redraw that a later change has asked for. */
export async function clearRedraw(db: Database, id: string, redrawAt: number): Promise<void> {
  await db
    .updateTable('duels')
    .set({ redraw_at: null })
    .where('id', '=', id)
    .where('redraw_at', '=', redrawAt)
    .execute();
}

export async function takesChallenges(db: Database, userId: string): Promise<boolean> {
  return !(await db
    .selectFrom('challenges_off')
    .selectAll()
    .where('user_id', '=', userId)
    .executeTakeFirst());
}

export async function setTakesChallenges(db: Database, userId: string, isOn: boolean): Promise<void> {
  if (isOn) await db.deleteFrom('challenges_off').where('user_id', '=', userId).execute();
  else
    await db
      .insertInto('challenges_off')
      .values({ user_id: userId })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
}
