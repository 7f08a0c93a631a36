import { isTimed } from '../game/engine.ts';
import { encodeSave, UnreadableSave } from '../game/save/format.ts';
import type { Presence, Progress } from '../store/runs.ts';
import type { Score } from '../store/scores.ts';
import type { TurnRecord } from '../store/turns.ts';
import type { Advance, Plan, Sitting } from './sitting.ts';
import type { Visit } from './visit.ts';

/** The newest token may belong to an answer that never reached Discord, so one more is kept. */
const SCREENS_KEPT = 2;
const INTERACTIONS_KEPT = 8;

function progressAfter({ run, campaign }: Sitting, advance: Advance, nextDeadline: number): Progress {
  const { attempt, ranked } = advance.replacement ?? run.progress;
  const { revision, bestRanked, bestUnranked } = run.progress;
  const { score } = advance.state;
  return {
    revision: revision + 1,
    attempt,
    ranked,
    bestRanked: ranked ? Math.max(bestRanked, score) : bestRanked,
    bestUnranked: ranked ? bestUnranked : Math.max(bestUnranked, score),
    dueAt: isTimed(campaign, advance.state) ? nextDeadline : null,
    events: JSON.stringify(advance.events),
    state: encodeSave(advance.state),
  };
}

function scoreAfter({ run, game }: Sitting, { state, replacement }: Advance): Score | undefined {
  if (replacement || !run.progress.ranked || game instanceof UnreadableSave) return undefined;
  if (state.score <= game.state.score) return undefined;
  return { holderId: run.ownerId, score: state.score, turns: state.toll.turns, achievedAt: Date.now() };
}

function presenceAfter(before: Presence, visit: Visit, showsScreen: boolean): Presence {
  const screen = { ...visit.screen, private: visit.screen.private ?? before.private };
  const others = before.screens.filter(({ token }) => token !== screen.token);
  return {
    // A button on an old or deferred message says nothing of how the player wants to be seen.
    private: visit.revision === undefined ? screen.private : before.private,
    playedAt: Date.now(),
    // A token that answers with a separate note does not own the run's message.
    screens: showsScreen ? [screen, ...others].slice(0, SCREENS_KEPT) : before.screens,
    interactionIds: [visit.interactionId, ...before.interactionIds].slice(0, INTERACTIONS_KEPT),
  };
}

/** What a plan means for the database. */
export function recordOf(sitting: Sitting, plan: Plan, nextDeadline: number, visit?: Visit): TurnRecord {
  const { advance } = plan;
  return {
    run: sitting.run,
    progress: advance && progressAfter(sitting, advance, nextDeadline),
    presence: visit && presenceAfter(sitting.run.presence, visit, !plan.aside),
    score: advance && scoreAfter(sitting, advance),
    slot: plan.slot,
    partingToll: advance?.replacement?.partingToll,
    ownerName: visit?.player.name,
  };
}
