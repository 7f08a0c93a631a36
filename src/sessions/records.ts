import { isTimed } from '../game/engine.ts';
import { achievementsEarned, endingReached } from '../game/feats.ts';
import type { GameState } from '../game/kernel/state.ts';
import { encodeSave, UnreadableSave } from '../game/save/format.ts';
import type { Feat } from '../store/feats.ts';
import type { Party } from '../store/parties.ts';
import type { Presence, Progress, Run } from '../store/runs.ts';
import type { TurnRecord } from '../store/turns.ts';
import { boardsOf } from './boards.ts';
import { withChange, withoutVotes } from './party.ts';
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

function scoreAfter(run: Run, before: GameState, after: GameState): TurnRecord['score'] {
  if (!run.progress.ranked || (after.score <= before.score && !after.ended)) return undefined;
  return {
    boards: boardsOf(run),
    holderId: run.ownerId,
    score: after.score,
    turns: after.toll.turns,
    achievedAt: Date.now(),
  };
}

function featsAfter({ run, campaign }: Sitting, before: GameState, after: GameState): Feat[] {
  if (run.party) return [];
  const earlier = achievementsEarned(campaign, before);
  const earned: Record<Feat['kind'], (string | undefined)[]> = {
    achievement: run.progress.ranked
      ? achievementsEarned(campaign, after).filter((id) => !earlier.includes(id))
      : [],
    ending: [endingReached(campaign, after)],
    day: after.ended ? [run.day] : [],
  };
  return Object.entries(earned).flatMap(([kind, ids]) =>
    ids.flatMap((id) => (id ? [{ kind: kind as Feat['kind'], campaignId: run.campaignId, id }] : [])),
  );
}

/** Only a move earns anything: a load or a new game never does. */
function earningsOf(sitting: Sitting, { advance }: Plan): Pick<TurnRecord, 'score' | 'feats'> {
  const { game, run } = sitting;
  if (!advance || advance.replacement || game instanceof UnreadableSave) return {};
  return {
    score: scoreAfter(run, game.state, advance.state),
    feats: featsAfter(sitting, game.state, advance.state),
  };
}

function partyAfter({ run }: Sitting, plan: Plan, visit?: Visit): Party | undefined {
  const party = plan.party ?? run.party;
  if (!party || !(plan.party ?? plan.advance ?? visit)) return undefined;
  return withChange(plan.advance ? withoutVotes(party) : party, visit?.player.userId, {
    playedAt: Date.now(),
  });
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
  const earnings = earningsOf(sitting, plan);
  // A name is read only for boards and parties, so a plain step spares the write.
  const isNameWanted = earnings.score || sitting.run.party || visit?.revision === undefined;
  return {
    run: sitting.run,
    progress: advance && progressAfter(sitting, advance, nextDeadline),
    presence: visit && presenceAfter(sitting.run.presence, visit, !plan.aside),
    party: partyAfter(sitting, plan, visit),
    ...earnings,
    slot: plan.slot,
    partingToll: advance?.replacement?.partingToll,
    visitor: isNameWanted ? visit?.player : undefined,
  };
}
