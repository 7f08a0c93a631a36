import { sql } from 'kysely';
import { arcadeScoreBoard, arcadeTimeBoard, levelScoreKey } from '../../commands/arcade/boards.ts';
import type { LevelRow } from '../../commands/arcade/tables.ts';
import type { Database } from '../../db/tables.ts';
import { periodBoards } from '../../runs/calendar.ts';
import { ALL_TIME, type Board, recordScore, standingOf } from '../../runs/scores.ts';
import type { LevelProgress, Progress, Result } from '../protocol.ts';
import type { Session } from './sessions.ts';

export async function recordProgress(db: Database, row: LevelRow, hasSecret: boolean): Promise<void> {
  await db
    .insertInto('arcade_progress')
    .values({ ...row, has_secret: Number(hasSecret) })
    .onConflict((conflict) =>
      conflict
        .columns(['server_id', 'user_id', 'game_id', 'level_id'])
        .doUpdateSet({ has_secret: sql`excluded.has_secret` })
        .where('arcade_progress.has_secret', '=', 0),
    )
    .execute();
}

/** The holder's rows on these boards, which share a server and a period. */
function scoresOf(
  db: Database,
  { serverId, period }: Omit<Board, 'board'>,
  keys: string[],
  holderId: string,
): Promise<{ board: string; score: number; turns: number }[]> {
  return db
    .selectFrom('scores')
    .select(['board', 'score', 'turns'])
    .where('server_id', '=', serverId)
    .where('board', 'in', keys)
    .where('period', '=', period)
    .where('holder_id', '=', holderId)
    .execute();
}

export async function progressOf(
  db: Database,
  { serverId, userId }: Session,
  gameId: string,
): Promise<Progress> {
  const rows = await db
    .selectFrom('arcade_progress')
    .select(['level_id', 'has_secret'])
    .where('server_id', '=', serverId)
    .where('user_id', '=', userId)
    .where('game_id', '=', gameId)
    .execute();
  const levels: Record<string, LevelProgress> = {};
  for (const { level_id: levelId, has_secret } of rows) {
    const keys = [arcadeTimeBoard.key(gameId, levelId), levelScoreKey(gameId, levelId)];
    const scores = await scoresOf(db, { serverId, period: ALL_TIME }, keys, userId);
    const [time, points] = keys.map((key) => scores.find(({ board }) => board === key));
    levels[levelId] = {
      hasSecret: has_secret === 1,
      bestTicks: time && -time.score,
      bestScore: points?.score,
    };
  }
  return { levels };
}

/** Enters a level's time and score, and adds up the game's score again. Of equal scores, the faster is ahead. */
export async function enterBoards(
  db: Database,
  { server_id: serverId, user_id: holderId, game_id: gameId, level_id: levelId }: LevelRow,
  { ticks, score }: Result,
  levelIds: string[],
): Promise<NonNullable<Result['ranking']>> {
  const times = { serverId, board: arcadeTimeBoard.key(gameId, levelId), period: ALL_TIME };
  const totals = { serverId, board: arcadeScoreBoard.key(gameId), period: ALL_TIME };
  const levelKeys = levelIds.map((id) => levelScoreKey(gameId, id));
  const [before] = await scoresOf(db, times, [times.board], holderId);
  const entry = { holderId, achievedAt: Date.now() };
  for (const board of periodBoards(serverId, totals.board)) {
    await recordScore(
      db,
      { ...board, board: levelScoreKey(gameId, levelId) },
      { ...entry, score, turns: ticks },
    );
    await recordScore(db, { ...board, board: times.board }, { ...entry, score: -ticks, turns: 0 });
    const bests = await scoresOf(db, board, levelKeys, holderId);
    const sum = (field: 'score' | 'turns'): number => bests.reduce((total, best) => total + best[field], 0);
    await recordScore(db, board, { ...entry, score: sum('score'), turns: sum('turns') });
  }
  const [time, total] = [await standingOf(db, times, holderId), await standingOf(db, totals, holderId)];
  return {
    isBestTime: !before || ticks < -before.score,
    timeRank: time?.rank ?? 0,
    gameScore: total?.score ?? 0,
    scoreRank: total?.rank ?? 0,
  };
}
