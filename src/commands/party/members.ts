import type { Database } from '../../db/tables.ts';
import type { PlayedRow } from '../../runs/kind.ts';
import type { Player } from '../../runs/run.ts';

declare module '../../db/tables.ts' {
  interface Tables {
    members: {
      run_id: string;
      user_id: string;
      has_left: number;
      votes_missed: number;
      /** The id of the choice that this member backs. */
      vote: string | null;
      vote_order: number | null;
      turns_played: number | null;
      last_turn: number | null;
      joined_at: number;
      played_at: number;
    };
  }
}

const RECENT_PARTIES = 10;

export interface Member {
  userId: string;
  name: string;
  /** Those who leave stay on the list, so that their part in the game still counts. */
  hasLeft: boolean;
  /** Votes in a row that had to wait for them. */
  votesMissed: number;
  vote?: { choiceId: string; order: number };
  /** The turns of this attempt that they voted in, and the last. An earlier release did not count them. */
  turnsPlayed?: number;
  lastTurn?: number;
  joinedAt: number;
  playedAt: number;
}

export interface Party {
  members: Member[];
  voteDueAt: number | null;
}

export async function membersOf(db: Database, serverId: string, runId: string): Promise<Member[]> {
  const rows = await db
    .selectFrom('members')
    .leftJoin('players', (join) =>
      join.onRef('players.user_id', '=', 'members.user_id').on('players.server_id', '=', serverId),
    )
    .selectAll('members')
    .select('name')
    .where('run_id', '=', runId)
    .orderBy('joined_at')
    .orderBy('members.user_id')
    .execute();
  return rows.map((row) => ({
    userId: row.user_id,
    name: row.name ?? '',
    hasLeft: row.has_left === 1,
    votesMissed: row.votes_missed,
    vote: row.vote === null ? undefined : { choiceId: row.vote, order: row.vote_order ?? 0 },
    turnsPlayed: row.turns_played ?? undefined,
    lastTurn: row.last_turn ?? undefined,
    joinedAt: row.joined_at,
    playedAt: row.played_at,
  }));
}

export function partiesOf(db: Database, { serverId, userId }: Player): Promise<PlayedRow[]> {
  return db
    .selectFrom('runs')
    .innerJoin('members', 'members.run_id', 'runs.id')
    .selectAll('runs')
    .select('members.played_at as playedAt')
    .where('server_id', '=', serverId)
    .where('members.user_id', '=', userId)
    .where('has_left', '=', 0)
    .orderBy('members.played_at', 'desc')
    .limit(RECENT_PARTIES)
    .execute();
}

/** Writes only those who changed, so that a member whose data was deleted meanwhile is not brought back. */
export async function writeMembers(
  db: Database,
  runId: string,
  before: Member[],
  after: Member[],
): Promise<void> {
  for (const member of after) {
    const old = before.find(({ userId }) => userId === member.userId);
    if (JSON.stringify(old) === JSON.stringify(member)) continue;
    const key = { run_id: runId, user_id: member.userId };
    const row = {
      has_left: Number(member.hasLeft),
      votes_missed: member.votesMissed,
      vote: member.vote?.choiceId ?? null,
      vote_order: member.vote?.order ?? null,
      turns_played: member.turnsPlayed ?? null,
      last_turn: member.lastTurn ?? null,
      joined_at: member.joinedAt,
      played_at: member.playedAt,
    };
    if (old)
      await db
        .updateTable('members')
        .set(row)
        .where((where) => where.and(key))
        .execute();
    else
      await db
        .insertInto('members')
        .values({ ...key, ...row })
        // While an old process overlaps its replacement, both hear the same click.
        .onConflict((conflict) => conflict.doNothing())
        .execute();
  }
}
