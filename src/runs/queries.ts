import { z } from 'zod';
import { membersOf, type Party, writeMembers } from '../commands/party/members.ts';
import { readJson, writeJson } from '../db/json.ts';
import type { Database, RunRow } from '../db/tables.ts';

/** A way to reach the message that shows a run. */
const screenSchema = z.object({
  token: z.string(),
  issuedAt: z.number(),
  channelId: z.string(),
  /** Known once the message has been clicked. */
  messageId: z.string().optional(),
  /** Only if the message is not the token's original one. */
  followUpId: z.string().optional(),
  /** When the message was posted, by Discord's clock. */
  postedAt: z.number().optional(),
  private: z.boolean(),
});
export type MessageHandle = z.output<typeof screenSchema>;
export const screensSchema = screenSchema.array();

/** The most points that an attempt has had: ever, and before each current week and month. Loading lowers neither. */
export const peaksSchema = z.object({ best: z.number(), before: z.record(z.string(), z.number()) });
export type Peaks = z.output<typeof peaksSchema>;

/** The question on a player's screen, kept so that a typed "yes" can answer it. */
const questionSchema = z.object({ userId: z.string(), revision: z.number(), action: z.looseObject({}) });

const idsSchema = z.string().array();

/** What moves change. */
export interface Progress {
  revision: number;
  /** Names one game from its first room on, through any number of saves and loads. */
  attempt: string;
  ranked: boolean;
  bestRanked: number;
  bestUnranked: number;
  /** The best ranked score with which a game was won. */
  bestWin: number;
  /** A run that an earlier release stored has none. */
  peaks?: Peaks;
  dueAt: number | null;
  events: string;
  state: string;
}

/** What any visit changes, even one that plays nothing. */
export interface MessageState {
  /** The player's own wish. Without it, the server's default applies. */
  private: boolean;
  playedAt: number;
  /** Newest first. */
  screens: MessageHandle[];
  interactionIds: string[];
  question?: { userId: string; revision: number; action: object };
  /** When a daily run's result was posted to the channel. */
  postedAt?: number;
}

export interface Run {
  id: string;
  serverId: string;
  /** Whose score it is. A party holds its own id here. */
  ownerId: string;
  campaignId: string;
  shardKey: number;
  kind: 'solo' | 'party' | 'daily';
  /** The day that a daily run counts for. */
  day?: string;
  party?: Party;
  progress: Progress;
  messageState: MessageState;
}

export function progressColumns(progress: Progress): Partial<RunRow> {
  return {
    revision: progress.revision,
    attempt: progress.attempt,
    ranked: Number(progress.ranked),
    best_ranked: progress.bestRanked,
    best_unranked: progress.bestUnranked,
    best_win: progress.bestWin,
    peaks: writeJson(progress.peaks),
    due_at: progress.dueAt,
    events: progress.events,
    state: progress.state,
  };
}

export function messageColumns(messageState: MessageState): Partial<RunRow> {
  return {
    private: Number(messageState.private),
    played_at: messageState.playedAt,
    screens: JSON.stringify(messageState.screens),
    interaction_ids: JSON.stringify(messageState.interactionIds),
    question: writeJson(messageState.question),
    posted_at: messageState.postedAt ?? null,
  };
}

async function runOf(db: Database, row: RunRow): Promise<Run> {
  const [kind, day] = row.kind.split(' ') as [Run['kind'], string?];
  return {
    kind,
    day,
    party:
      kind === 'party'
        ? { members: await membersOf(db, row.server_id, row.id), voteDueAt: row.vote_due_at }
        : undefined,
    id: row.id,
    serverId: row.server_id,
    ownerId: row.owner_id,
    campaignId: row.campaign_id,
    shardKey: row.shard_key,
    progress: {
      revision: row.revision,
      attempt: row.attempt,
      ranked: row.ranked === 1,
      bestRanked: row.best_ranked,
      bestUnranked: row.best_unranked,
      bestWin: row.best_win ?? 0,
      peaks: readJson(peaksSchema, row.peaks),
      dueAt: row.due_at,
      events: row.events,
      state: row.state,
    },
    messageState: {
      private: row.private === 1,
      playedAt: row.played_at,
      screens: readJson(screensSchema, row.screens) ?? [],
      interactionIds: readJson(idsSchema, row.interaction_ids) ?? [],
      question: readJson(questionSchema, row.question),
      postedAt: row.posted_at ?? undefined,
    },
  };
}

export async function findRun(db: Database, id: string): Promise<Run | undefined> {
  const row = await db.selectFrom('runs').selectAll().where('id', '=', id).executeTakeFirst();
  return row && runOf(db, row);
}

const RECENT_PARTIES = 10;

/** A player's own runs, and the recent parties that they are in, in one server, the one they last played first. */
export async function runsOf(db: Database, serverId: string, userId: string): Promise<Run[]> {
  const inServer = db.selectFrom('runs').selectAll('runs').where('server_id', '=', serverId);
  const own = await inServer.select('played_at as visitedAt').where('owner_id', '=', userId).execute();
  const parties = await inServer
    .innerJoin('members', 'members.run_id', 'runs.id')
    .select('members.played_at as visitedAt')
    .where('members.user_id', '=', userId)
    .where('has_left', '=', 0)
    .orderBy('members.played_at', 'desc')
    .limit(RECENT_PARTIES)
    .execute();
  return Promise.all(
    [...own, ...parties].sort((a, b) => b.visitedAt - a.visitedAt).map((row) => runOf(db, row)),
  );
}

/** Does nothing if the player already has a run of that campaign in that server. */
export async function insertRun(db: Database, run: Run): Promise<void> {
  const row = {
    id: run.id,
    server_id: run.serverId,
    owner_id: run.ownerId,
    campaign_id: run.campaignId,
    kind: run.day ? `daily ${run.day}` : run.kind,
    shard_key: run.shardKey,
    ...progressColumns(run.progress),
    ...messageColumns(run.messageState),
  } as RunRow;
  await db.transaction().execute(async (trx) => {
    await trx
      .insertInto('runs')
      .values(row)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    if (run.party) await writeMembers(trx, run.id, [], run.party.members);
  });
}

/** A daily run's score and its day in the streak are kept apart from it. */
export async function deleteDailyRuns(
  db: Database,
  serverId: string,
  userId: string,
  beforeDay: string,
): Promise<void> {
  await db
    .deleteFrom('runs')
    .where('server_id', '=', serverId)
    .where('owner_id', '=', userId)
    .where('kind', 'like', 'daily %')
    .where('kind', '<', `daily ${beforeDay}`)
    .execute();
}
