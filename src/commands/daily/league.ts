import type { Database } from '../../db/tables.ts';
import { dayAfter, mondayOf } from '../../runs/calendar.ts';
import type { TurnRecord } from '../../runs/commit.ts';
import type { Run } from '../../runs/run.ts';
import type { Board } from '../../runs/scores.ts';
import { recordScore, standingOf } from '../../runs/scores.ts';
import { counted, figure } from '../../ui/markdown.ts';
import { boardOf } from '../leaderboard/board-type.ts';
import { DAYS_COUNTED, leagueBoard } from './board.ts';
import { bestDays, openLeague } from './queries.ts';

/** Nothing once the run's week is over: its winner has been named, so late points must not change it. */
function leagueFor({ serverId, campaignId, key = '' }: Run): Board | undefined {
  const board = boardOf(leagueBoard, serverId, campaignId);
  return mondayOf(Date.parse(key)) === board.period ? board : undefined;
}

/** Adds up the player's week again, in the transaction of a turn that scored. */
export async function writeLeague(trx: Database, { run, scores: [scored] = [] }: TurnRecord): Promise<void> {
  const league = scored && leagueFor(run);
  if (!league) return;
  const week = Array.from({ length: 7 }, (_, days) => dayAfter(league.period, days));
  const days = await bestDays(trx, scored.board, week, run.ownerId, DAYS_COUNTED);
  const sumOf = (column: 'score' | 'turns'): number => days.reduce((sum, day) => sum + day[column], 0);
  await recordScore(trx, league, { ...scored.score, score: sumOf('score'), turns: sumOf('turns') });
  await openLeague(trx, { week: league.period, server_id: run.serverId, campaign_id: run.campaignId });
}

export async function leagueText(db: Database, run: Run): Promise<string | undefined> {
  const league = leagueFor(run);
  if (!league) return '👑 That week’s league closed at 00:00 UTC on Monday.';
  const own = await standingOf(db, league, run.ownerId);
  return (
    own &&
    `👑 League: **#${figure(own.rank)}** with ${counted(own.score, 'point')}. The week’s best ${DAYS_COUNTED} days add up.`
  );
}
