import { chart, view } from '../game/engine.ts';
import type { Input } from '../game/kernel/choice.ts';
import { UnreadableSave } from '../game/save/format.ts';
import type { Shortcut } from '../game/words/interpret.ts';
import { menuShortcutFor } from '../game/words/menu-words.ts';
import { readTyped } from '../game/words/read-typed.ts';
import type { Run } from '../store/runs.ts';
import type { Slot } from '../store/saves.ts';
import { planNewGame } from './new-game.ts';
import {
  planJoin,
  planLateVote,
  planLeave,
  planPartyMove,
  planPlayAgain,
  planVoteClosing,
} from './party-plans.ts';
import { openQuestion, openRiddleKey } from './questions.ts';
import { note, type Plan, planInputs, type Sitting, unreadable } from './sitting.ts';
import { planLoad, planSave, planSlotsPage } from './slots.ts';
import type { Action, Discarding, Player, Visit } from './visit.ts';

/** Who asks, and the one thing that planning may need from the store. */
interface Request {
  player: Player;
  readSlots(): Promise<Slot[]>;
}

const NO_SLOTS = {
  party: 'A party has no slots. Every move is kept, and `/play party:True` brings it back.',
  daily: 'The daily run is one try, with no slots. Every move is kept, and `/daily` brings it back.',
};

const STALE: Plan = {
  notice: { reason: 'That button was out of date. This is where you are now.', tone: 'quiet' },
};
const ONE_VOTE = {
  reason: 'A party votes on one move at a time, so only the first counted.',
  tone: 'quiet',
} as const;
const MOVES: Action['type'][] = ['choose', 'type', 'new'];

export function isOverdue({ progress, party }: Run, now: number = Date.now()): boolean {
  return [progress.dueAt, party?.voteDueAt].some((dueAt) => typeof dueAt === 'number' && dueAt <= now);
}

export function unchanged({ game }: Sitting, plan: Plan): Plan {
  return game instanceof UnreadableSave ? unreadable(game) : { ...plan };
}

/** What must happen before the player is heard, if anything: a return to a checkpoint, a vote, or the timeout. */
export function planInterruption(sitting: Sitting, now: number = Date.now()): Plan | undefined {
  const { game, run } = sitting;
  if (game instanceof UnreadableSave) return undefined;
  if (sitting.wasRefitted) return { advance: game };
  if (!isOverdue(run, now)) return undefined;
  if (run.party?.voteDueAt) return planVoteClosing(sitting, run.party);
  // If an edit has taken the clock off this scene, storing the state as it is clears the deadline.
  return { advance: planInputs(sitting, [{ type: 'timeout' }]).advance ?? game };
}

function planMoves(sitting: Sitting, inputs: Input[], { player }: Request): Plan {
  const { party } = sitting.run;
  if (!party) return planInputs(sitting, inputs);
  const plan = planPartyMove(sitting, party, player, inputs[0] as Input);
  return inputs.length > 1 ? { notice: ONE_VOTE, ...plan } : plan;
}

function planShortcut(
  sitting: Sitting,
  type: Shortcut,
  slot: number,
  request: Request,
): Promise<Plan> | Plan {
  const { game } = sitting;
  if (type === 'hint') return note('Hints are for riddles and puzzles. Try **help** for the rules.');
  if (type === 'yes') return note('There is no question to say yes to.');
  if (type === 'close') return planAction(sitting, { type: 'look' }, request);
  if (type === 'new')
    return planAction(
      sitting,
      { type, style: game instanceof UnreadableSave ? undefined : game.state.style },
      request,
    );
  return planAction(sitting, type === 'save' || type === 'load' ? { type, slot } : { type }, request);
}

function planTyped(sitting: Sitting, text: string, request: Request): Promise<Plan> | Plan {
  const { campaign, game } = sitting;
  const question = openQuestion(sitting, request.player);
  const reply = question && menuShortcutFor(text);
  if (question && reply === 'yes') return planAction(sitting, { ...question, confirmed: true }, request);
  if (reply === 'close') return planAction(sitting, { type: 'look' }, request);
  if (game instanceof UnreadableSave) return unreadable(game);
  const typed = readTyped(campaign, game.state, text);
  if ('shortcut' in typed) return planShortcut(sitting, typed.shortcut, typed.slot ?? 1, request);
  if ('refusal' in typed) return { notice: typed.refusal };
  if ('description' in typed) return { notice: { reason: typed.description, tone: 'plain' } };
  return { notice: typed.stopped, ...planMoves(sitting, typed.inputs, request) };
}

function planStartingOver(sitting: Sitting, action: Discarding & { type: 'new' }, { player }: Request): Plan {
  const { run, game } = sitting;
  if (run.kind === 'solo') return planNewGame(sitting, action);
  const isOver = !(game instanceof UnreadableSave) && game.state.ended;
  return run.party && isOver
    ? planPlayAgain(sitting, run.party, player, action)
    : note('This game cannot be started over.');
}

async function planSlots(sitting: Sitting, action: Action, { readSlots }: Request): Promise<Plan> {
  const { kind } = sitting.run;
  if (kind !== 'solo') return note(NO_SLOTS[kind]);
  const slots = await readSlots();
  if (action.type === 'save') return planSave(sitting, slots, action);
  return action.type === 'load' ? planLoad(sitting, slots, action) : planSlotsPage(sitting, slots);
}

function planSwitch({ run }: Sitting, action: Discarding & { type: 'switch' }): Plan {
  if (action.confirmed || run.progress.dueAt === null)
    return { aside: { kind: 'start', request: action.to } };
  const warning = 'Its clock runs on while you play something else. If that runs out, you lose this battle.';
  return { menu: { kind: 'confirm', action, warning } };
}

function planShare({ campaign, game, run }: Sitting): Plan {
  if (!run.day || game instanceof UnreadableSave || !game.state.ended)
    return note('Only a finished daily run has a result to post.');
  if (run.presence.postedAt) return note('You have posted this result already.');
  return { aside: { kind: 'share', campaign, run, view: view(campaign, game.state) } };
}

async function planAction(sitting: Sitting, action: Action, request: Request): Promise<Plan> {
  const { campaign, game, run } = sitting;
  // These work even on a game that cannot be opened.
  switch (action.type) {
    case 'help':
    case 'leaderboard':
      return { aside: { kind: action.type, campaign, run } };
    case 'new':
      return planStartingOver(sitting, action, request);
    case 'slots':
    case 'save':
    case 'load':
      return planSlots(sitting, action, request);
    case 'switch':
      return planSwitch(sitting, action);
    case 'type':
      return planTyped(sitting, action.text, request);
  }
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
      return planMoves(sitting, [action], request);
    case 'join':
      return run.party ? planJoin(run.party, request.player) : note('This game is no party.');
    case 'leave':
      return run.party ? planLeave(sitting, run.party, request.player) : note('This game is no party.');
    case 'share':
      return planShare(sitting);
    case 'look':
      return { notice: action.notice };
  }
}

/** Nothing if the action still stands, although it came from an earlier screen. */
function planStale(sitting: Sitting, visit: Visit, action: Action): Plan | undefined {
  const { party, progress } = sitting.run;
  if (visit.revision === undefined || visit.revision === progress.revision) return undefined;
  if (visit.riddleKey && visit.riddleKey === openRiddleKey(sitting)) return undefined;
  if (!party) return unchanged(sitting, STALE);
  if (!MOVES.includes(action.type)) return undefined;
  if ('text' in action && action.text !== undefined)
    return {
      notice: { reason: 'The party moved on while you typed, so that was not played.', quote: action.text },
    };
  const isJustLate = action.type === 'choose' && visit.revision === progress.revision - 1;
  return unchanged(sitting, {
    ...(isJustLate && planLateVote(sitting, party, visit.player)),
    ...(visit.screen.private && STALE),
  });
}

/** What one interaction comes to, and where its remarks go. */
export async function planVisit(
  sitting: Sitting,
  visit: Visit,
  action: Action,
  readSlots: Request['readSlots'],
): Promise<Plan> {
  const { run, game } = sitting;
  const plan =
    planStale(sitting, visit, action) ??
    (await planAction(sitting, action, { player: visit.player, readSlots }));
  const { notice, aside } = plan;
  if (run.party) {
    // One member's slip is theirs alone, but a wrong answer is worth the others' knowing.
    const isRemark = notice && !notice.secret && !plan.advance && !plan.party && notice !== STALE.notice;
    return isRemark ? { aside: { kind: 'note', notice } } : plan;
  }
  // A note about a click goes on the screen that was clicked, which also closes the menu it was in.
  const isOnScreen = visit.screen.messageId && !(game instanceof UnreadableSave);
  return isOnScreen && aside?.kind === 'note' ? { slot: plan.slot, notice: aside.notice } : plan;
}
