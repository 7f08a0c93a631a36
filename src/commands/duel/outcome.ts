import type { Database } from '../../db/tables.ts';
import type { View } from '../../game/kernel/view.ts';
import { DAY_MS } from '../../runs/calendar.ts';
import { recordAwards } from './awards.ts';
import { addPoint, earnsPoint } from './board.ts';
import type { ClosedStatus, Duel } from './duel.ts';
import { isOpen, placingsOf } from './duel.ts';
import { findDuel, lockDuel, updateDuel, updateDuellist } from './queries.ts';

/** For Rematch, and to tell which pairs have met this week. */
const KEPT_MS = 30 * DAY_MS;

export function closeDuel(trx: Database, id: string, status: ClosedStatus): Promise<void> {
  const now = Date.now();
  return updateDuel(trx, id, { status, closed_at: now, due_at: now + KEPT_MS, redraw_at: now });
}

async function decide(trx: Database, duel: Duel): Promise<void> {
  const placings = placingsOf(duel);
  if (placings && (await earnsPoint(trx, duel, placings))) {
    await addPoint(trx, duel, placings[0]);
    await updateDuellist(trx, duel.id, placings[0].userId, { points: 1 });
  }
  await recordAwards(trx, duel);
  await closeDuel(trx, duel.id, 'decided');
}

/** Whoever walks away from a bad start keeps the score that they had, so leaving never saves a loss. */
function hasResult({ duellists }: Duel): boolean {
  const all = duellists.map(({ progress }) => progress);
  return all.includes('finished') && !all.includes('unplayed');
}

/** Locks a duel and reads it, having first closed it if its time is up. */
export async function currentDuel(trx: Database, id: string): Promise<Duel | undefined> {
  const duel = await lockDuel(trx, id);
  if (!duel || duel.closedAt !== null || isOpen(duel)) return duel;
  await (hasResult(duel) ? decide(trx, duel) : closeDuel(trx, id, 'lapsed'));
  return findDuel(trx, id);
}

/** Part of each turn's transaction, so no crash can come between a last move and the result. */
export async function recordProgress(trx: Database, id: string, userId: string, view: View): Promise<void> {
  const { score, turns, ended, recap = '' } = view;
  // Edited content can change a game in which no move has been made.
  if (turns === 0 || (await currentDuel(trx, id))?.status !== 'accepted') return;
  await updateDuellist(trx, id, userId, { progress: ended ? 'finished' : 'started', score, turns, recap });
  if (!ended) return;
  const duel = (await findDuel(trx, id)) as Duel;
  if (duel.duellists.every(({ progress }) => progress === 'finished')) await decide(trx, duel);
  else await updateDuel(trx, id, { redraw_at: Date.now() });
}
