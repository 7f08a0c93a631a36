import { chart, choices, view } from '../game/engine.ts';
import type { Input } from '../game/kernel/choice.ts';
import type { Played } from '../game/kernel/step.ts';
import { UnreadableSave } from '../game/save/format.ts';
import { interpret } from '../game/words/interpret.ts';
import type { Run } from '../store/runs.ts';
import type { Slot } from '../store/saves.ts';
import { planNewGame } from './new-game.ts';
import { planJoin, planLeave, planVote, planVoteClosing } from './party-plans.ts';
import { note, type Plan, planInput, type Sitting, unreadable } from './sitting.ts';
import { planLoad, planSave, planSlotsPage } from './slots.ts';
import type { Action, Player } from './visit.ts';

/** Who asks, and the one thing that planning may need from the store. */
export interface Request {
  player: Player;
  readSlots(): Promise<Slot[]>;
}

const NO_SLOTS = {
  party: 'A party has no slots. Every move is kept, and `/play party:True` brings it back.',
  daily: 'The daily run is one try, with no slots. Every move is kept, and `/daily` brings it back.',
};

export function isOverdue({ progress, party }: Run, now: number = Date.now()): boolean {
  return [progress.dueAt, party?.voteDueAt].some((dueAt) => typeof dueAt === 'number' && dueAt <= now);
}

/** What must happen before the player is heard, if anything: a return to a checkpoint, a vote, or the timeout. */
export function planInterruption(sitting: Sitting, now: number = Date.now()): Plan | undefined {
  const { game, run } = sitting;
  if (game instanceof UnreadableSave) return undefined;
  if (sitting.wasRefitted) return { advance: game };
  if (!isOverdue(run, now)) return undefined;
  if (run.party?.voteDueAt) return planVoteClosing(sitting, run.party);
  // If an edit has taken the clock off this scene, storing the state as it is clears the deadline.
  return { advance: planInput(sitting, { type: 'timeout' }).advance ?? game };
}

function planMove(sitting: Sitting, input: Input, { player }: Request): Plan {
  const { party } = sitting.run;
  const plan = planInput(sitting, input);
  // Any member may answer a riddle, and what the game refuses is not worth a vote.
  const isVote = party && plan.advance && input.type === 'choose' && input.text === undefined;
  return isVote ? planVote(sitting, party, player, input.id) : plan;
}

function planTyped(sitting: Sitting, game: Played, text: string, request: Request): Promise<Plan> | Plan {
  const meaning = interpret(choices(sitting.campaign, game.state), text);
  if ('input' in meaning) return planMove(sitting, meaning.input, request);
  if ('refusal' in meaning) return { notice: meaning.refusal };
  const { shortcut: type, slot = 1 } = meaning;
  if (type === 'hint') return note('Hints are for riddles and puzzles. Try **help** for the rules.');
  return planAction(sitting, type === 'save' || type === 'load' ? { type, slot } : { type }, request);
}

/** Saving, loading and starting over, which work even on a game that cannot be opened. */
async function planKeeping(
  sitting: Sitting,
  action: Action,
  { readSlots }: Request,
): Promise<Plan | undefined> {
  const { run, game } = sitting;
  if (action.type === 'new') {
    const isOverParty = run.kind === 'party' && !(game instanceof UnreadableSave) && game.state.ended;
    return run.kind === 'solo' || isOverParty
      ? planNewGame(sitting, action)
      : note('This game cannot be started over.');
  }
  if (action.type !== 'slots' && action.type !== 'save' && action.type !== 'load') return undefined;
  if (run.kind !== 'solo') return note(NO_SLOTS[run.kind]);
  if (action.type === 'save') return planSave(sitting, await readSlots(), action);
  return action.type === 'load'
    ? planLoad(sitting, await readSlots(), action)
    : planSlotsPage(sitting, await readSlots());
}

export async function planAction(sitting: Sitting, action: Action, request: Request): Promise<Plan> {
  const { campaign, game, run } = sitting;
  if (action.type === 'help' || action.type === 'leaderboard')
    return { aside: { kind: action.type, campaign, run } };
  const kept = await planKeeping(sitting, action, request);
  if (kept) return kept;
  if (game instanceof UnreadableSave) return unreadable(game);
  switch (action.type) {
    case 'bag':
      if (view(campaign, game.state).lacksBagAndMap) return note('There is no bag in this game.');
      return { menu: { kind: 'bag' } };
    case 'map': {
      const known = chart(campaign, game.state);
      return known ? { menu: { kind: 'map', chart: known } } : note('There is no map of this place.');
    }
    case 'choose':
      return planMove(sitting, action, request);
    case 'type':
      return planTyped(sitting, game, action.text, request);
    case 'join':
      return run.party ? planJoin(run.party, request.player) : {};
    case 'leave':
      return run.party ? planLeave(sitting, run.party, request.player) : {};
    case 'share':
      return run.day && game.state.ended
        ? { aside: { kind: 'share', campaign, run, view: view(campaign, game.state) } }
        : {};
    default:
      return { notice: 'notice' in action ? action.notice : undefined };
  }
}
