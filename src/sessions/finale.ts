import { featsOf } from '../store/feats.ts';
import type { Run } from '../store/runs.ts';
import { type Standing, standingOf, standings } from '../store/scores.ts';
import type { Database } from '../store/tables.ts';
import { boardsOf } from './boards.ts';
import { type Streak, streakOf } from './profile.ts';

const LEADERS_SHOWN = 5;

/** What the last screen of a ranked game adds. */
export interface Finale {
  standing?: Standing;
  daily?: { leaders: Standing[]; streak: Streak };
}

export async function finaleOf(db: Database, run: Run): Promise<Finale> {
  const [board] = boardsOf(run);
  const standing = await standingOf(db, board, run.ownerId);
  if (run.kind !== 'daily') return { standing };
  const streak = streakOf(await featsOf(db, run.serverId, run.ownerId));
  return { standing, daily: { streak, leaders: await standings(db, board, 0, LEADERS_SHOWN) } };
}
