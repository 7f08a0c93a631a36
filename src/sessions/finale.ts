import type { Database } from '../db/tables.ts';
import type { Campaign } from '../game/kernel/campaign.ts';
import type { TurnRecord } from '../runs/commit.ts';
import { featsOf } from '../runs/feats.ts';
import type { Run } from '../runs/queries.ts';
import type { NewRecord } from '../runs/request.ts';
import { type Standing, standingOf, standings } from '../runs/scores.ts';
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

/** A game that was just won, better than the run's earlier wins, and with the first place on its board. */
export function newRecordOf(
  campaign: Campaign,
  { run, progress, score, visitor }: TurnRecord,
  { standing }: Finale,
): NewRecord | undefined {
  const isBetterWin = score && progress && progress.bestWin > run.progress.bestWin;
  if (!isBetterWin || standing?.rank !== 1 || standing.score !== score.score || run.kind === 'daily')
    return undefined;
  const name = score.credited?.map((member) => member.name).join(', ') ?? visitor?.name ?? '';
  return { serverId: run.serverId, campaign, name, score: score.score, isParty: run.kind === 'party' };
}
