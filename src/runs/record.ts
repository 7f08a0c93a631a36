import type { Party } from '../commands/party/members.ts';
import { creditedMembers, withChange, withoutVotes } from '../commands/party/voting.ts';
import { isWon } from '../game/endings.ts';
import { isTimed } from '../game/engine.ts';
import type { GameState } from '../game/kernel/state.ts';
import { encodeSave, UnreadableSave } from '../game/save/format.ts';
import { boardsOf } from '../sessions/boards.ts';
import { featsAfter } from '../sessions/feats.ts';
import type { TurnRecord } from './commit.ts';
import type { Advance, LoadedRun, Plan } from './loaded-run.ts';
import { NO_PEAKS, peaksAfter } from './peaks.ts';
import type { MessageState, Progress } from './queries.ts';
import type { Visit } from './request.ts';

/** The newest token may belong to an answer that never reached Discord, so one more is kept. */
const SCREENS_KEPT = 2;
const INTERACTIONS_KEPT = 8;

function progressAfter({ run, campaign }: LoadedRun, advance: Advance, nextDeadline: number): Progress {
  const { state, replacement } = advance;
  const { attempt, ranked, peaks = NO_PEAKS } = replacement ?? run.progress;
  const { revision, bestRanked, bestUnranked, bestWin } = run.progress;
  const { score } = state;
  return {
    revision: revision + 1,
    attempt,
    ranked,
    peaks: replacement ? peaks : peaksAfter(run, peaks, score),
    bestRanked: ranked ? Math.max(bestRanked, score) : bestRanked,
    bestUnranked: ranked ? bestUnranked : Math.max(bestUnranked, score),
    bestWin: ranked && isWon(campaign, state) ? Math.max(bestWin, score) : bestWin,
    dueAt: isTimed(campaign, state) ? nextDeadline : null,
    events: JSON.stringify(advance.events),
    state: encodeSave(state),
  };
}

/** A clock that waited because its message was out of reach starts again as soon as it is seen. */
function progressOnResuming({ run, campaign, game }: LoadedRun, nextDeadline: number): Progress | undefined {
  const isPaused =
    run.progress.dueAt === null && !(game instanceof UnreadableSave) && isTimed(campaign, game.state);
  return isPaused ? { ...run.progress, dueAt: nextDeadline } : undefined;
}

function scoreAfter(
  { run, progress, party }: TurnRecord,
  before: GameState,
  after: GameState,
): TurnRecord['score'] {
  if (!run.progress.ranked || (after.score <= before.score && !after.ended)) return undefined;
  return {
    boards: boardsOf(run).map((board) => ({ ...board, earnedBefore: progress?.peaks?.before[board.period] })),
    holderId: run.ownerId,
    score: after.score,
    turns: after.attemptCosts.turns,
    achievedAt: Date.now(),
    credited: party && creditedMembers(party, after.attemptCosts.turns),
  };
}

function partyAfter({ run }: LoadedRun, plan: Plan, visit?: Visit): Party | undefined {
  const party = plan.party ?? run.party;
  if (!party || !(plan.party ?? plan.advance ?? visit)) return undefined;
  return withChange(plan.advance ? withoutVotes(party) : party, visit?.player.userId, {
    playedAt: Date.now(),
  });
}

function presenceAfter({ run }: LoadedRun, plan: Plan, visit: Visit, takesScreen: boolean): MessageState {
  const { messageState: before, progress } = run;
  const others = before.screens.filter(({ token }) => token !== visit.screen.token);
  const { userId } = visit.player;
  const asked = plan.menu?.kind === 'confirm' && {
    userId,
    revision: progress.revision,
    action: plan.menu.action,
  };
  const isStillOnScreen = plan.aside || before.question?.userId !== userId;
  return {
    private: visit.wantsPrivate ?? before.private,
    playedAt: Date.now(),
    // A token that answers with a separate message does not own the run's.
    screens: takesScreen ? [visit.screen, ...others].slice(0, SCREENS_KEPT) : before.screens,
    interactionIds: [visit.interactionId, ...before.interactionIds].slice(0, INTERACTIONS_KEPT),
    question: asked || (isStillOnScreen ? before.question : undefined),
    postedAt: plan.aside?.kind === 'share' ? Date.now() : before.postedAt,
  };
}

/** What a plan means for the database. */
export function recordOf(loaded: LoadedRun, plan: Plan, nextDeadline: number, visit?: Visit): TurnRecord {
  const { run, game } = loaded;
  const { advance } = plan;
  const takesScreen = visit !== undefined && !plan.aside && !plan.isForVisitorAlone;
  const record: TurnRecord = {
    run,
    messageState: visit && presenceAfter(loaded, plan, visit, takesScreen),
    party: partyAfter(loaded, plan, visit),
    slot: plan.slot,
    partingToll: advance?.replacement?.partingToll,
  };
  if (advance) record.progress = progressAfter(loaded, advance, nextDeadline);
  else if (takesScreen) record.progress = progressOnResuming(loaded, nextDeadline);
  // Only a move earns anything: a load or a new game never does.
  if (advance && !advance.replacement && !(game instanceof UnreadableSave)) {
    record.score = scoreAfter(record, game.state, advance.state);
    record.feats = featsAfter(loaded, game.state, advance.state);
  }
  // A name is read only for boards and parties, so a plain step spares the write.
  if (record.score || run.party || visit?.revision === undefined) record.visitor = visit?.player;
  return record;
}
