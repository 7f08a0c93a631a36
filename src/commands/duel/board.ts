import type { Database } from '../../db/tables.ts';
import { DAY_MS, dayOf, mondayOf, periodBoards } from '../../runs/calendar.ts';
import { featsOf } from '../../runs/feats.ts';
import { recordScore, standingOf } from '../../runs/scores.ts';
import type { BoardType } from '../leaderboard/board-type.ts';
import { boardOf } from '../leaderboard/board-type.ts';
import type { Duel, Duellist } from './duel.ts';
import { duellistOf } from './duel.ts';
import { duelsOf } from './queries.ts';

// A friend can lose on purpose and a second account costs nothing, so a pair has one point a week to play for,
// and further points need opponents who have put in days of play. Deleting one's data undoes those days too.

const REGULAR = { days: 3, within: 14 };

export const duelBoard: BoardType = {
  id: 'duel',
  label: 'Duels',
  howToEnter: '/duel',
  rule: `A win earns a point if it is that pair’s first duel of the week. After your first point of a week, the loser must also have finished \`/daily\` on ${REGULAR.days} of the last ${REGULAR.within} days.`,
  campaigns: ({ descent }) => (descent ? [descent] : []),
  key: (campaignId) => `duel ${campaignId}`,
};

async function isRegular(db: Database, serverId: string, userId: string): Promise<boolean> {
  const since = dayOf(Date.now() - REGULAR.within * DAY_MS);
  const feats = await featsOf(db, serverId, userId);
  return feats.filter(({ kind, id }) => kind === 'day' && id > since).length >= REGULAR.days;
}

/** To be asked before the duel is closed. */
export async function earnsPoint(
  db: Database,
  { serverId, campaignId }: Duel,
  [winner, loser]: [Duellist, Duellist],
): Promise<boolean> {
  const weekBegan = Date.parse(mondayOf(Date.now()));
  const haveMet = (await duelsOf(db, serverId, winner.userId)).some(
    (duel) =>
      duel.status === 'decided' && (duel.closedAt ?? 0) >= weekBegan && duellistOf(duel, loser.userId),
  );
  if (haveMet) return false;
  const hasPoint = await standingOf(db, boardOf(duelBoard, serverId, campaignId, 'week'), winner.userId);
  return !hasPoint || isRegular(db, serverId, loser.userId);
}

export async function addPoint(
  db: Database,
  { serverId, campaignId }: Duel,
  winner: Duellist,
): Promise<void> {
  for (const board of periodBoards(serverId, duelBoard.key(campaignId))) {
    const { score = 0, turns = 0 } = (await standingOf(db, board, winner.userId)) ?? {};
    const total = { score: score + 1, turns: turns + winner.turns };
    await recordScore(db, board, { holderId: winner.userId, ...total, achievedAt: Date.now() });
  }
}
