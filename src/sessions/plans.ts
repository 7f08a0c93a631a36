import {
  planJoin,
  planLateVote,
  planLeave,
  planPartyMove,
  planPlayAgain,
  planVoteClosing,
} from '../commands/party/plans.ts';
import { planNewGame } from '../commands/saves/new-game.ts';
import { planLoad, planSave, planSlotsPage } from '../commands/saves/plans.ts';
import type { Slot } from '../commands/saves/queries.ts';
import { chart, view } from '../game/engine.ts';
import type { Input } from '../game/kernel/choice.ts';
import { UnreadableSave } from '../game/save/format.ts';
import type { Shortcut } from '../game/words/interpret.ts';
import { menuShortcutFor } from '../game/words/menu-words.ts';
import { readTyped } from '../game/words/read-typed.ts';
import { type LoadedRun, note, type Plan, planInputs, unreadable } from '../runs/loaded-run.ts';
import type { Run } from '../runs/queries.ts';
import type { Action, Discarding, Player, Visit } from '../runs/request.ts';
import { openQuestion, openRiddleKey } from './questions.ts';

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

export function unchanged({ game }: LoadedRun, plan: Plan): Plan {
  return game instanceof UnreadableSave ? unreadable(game) : { ...plan };
}

/** What must happen before the player is heard, if anything: a return to a checkpoint, a vote, or the timeout. */
export function planInterruption(loaded: LoadedRun, now: number = Date.now()): Plan | undefined {
  const { game, run } = loaded;
  if (game instanceof UnreadableSave) return undefined;
  if (loaded.wasReconciled) return { advance: game };
  if (!isOverdue(run, now)) return undefined;
  if (run.party?.voteDueAt) return planVoteClosing(loaded, run.party);
  // If an edit has taken the clock off this scene, storing the state as it is clears the deadline.
  return { advance: planInputs(loaded, [{ type: 'timeout' }]).advance ?? game };
}

function planMoves(loaded: LoadedRun, inputs: Input[], { player }: Request): Plan {
  const { party } = loaded.run;
  if (!party) return planInputs(loaded, inputs);
  const plan = planPartyMove(loaded, party, player, inputs[0] as Input);
  return inputs.length > 1 ? { notice: ONE_VOTE, ...plan } : plan;
}

function planShortcut(
  loaded: LoadedRun,
  type: Shortcut,
  slot: number,
  request: Request,
): Promise<Plan> | Plan {
  const { game } = loaded;
  if (type === 'hint') return note('Hints are for riddles and puzzles. Try **help** for the rules.');
  if (type === 'yes') return note('There is no question to say yes to.');
  if (type === 'close') return planAction(loaded, { type: 'look' }, request);
  if (type === 'new')
    return planAction(
      loaded,
      { type, style: game instanceof UnreadableSave ? undefined : game.state.style },
      request,
    );
  return planAction(loaded, type === 'save' || type === 'load' ? { type, slot } : { type }, request);
}

function planTyped(loaded: LoadedRun, text: string, request: Request): Promise<Plan> | Plan {
  const { campaign, game } = loaded;
  const question = openQuestion(loaded, request.player);
  const reply = question && menuShortcutFor(text);
  if (question && reply === 'yes') return planAction(loaded, { ...question, confirmed: true }, request);
  if (reply === 'close') return planAction(loaded, { type: 'look' }, request);
  if (game instanceof UnreadableSave) return unreadable(game);
  const typed = readTyped(campaign, game.state, text);
  if ('shortcut' in typed) return planShortcut(loaded, typed.shortcut, typed.slot ?? 1, request);
  if ('refusal' in typed) return { notice: typed.refusal };
  if ('description' in typed) return { notice: { reason: typed.description, tone: 'plain' } };
  return { notice: typed.stopped, ...planMoves(loaded, typed.inputs, request) };
}

function planStartingOver(
  loaded: LoadedRun,
  action: Discarding & { type: 'new' },
  { player }: Request,
): Plan {
  const { run, game } = loaded;
  if (run.kind === 'solo') return planNewGame(loaded, action);
  const isOver = !(game instanceof UnreadableSave) && game.state.ended;
  return run.party && isOver
    ? planPlayAgain(loaded, run.party, player, action)
    : note('This game cannot be started over.');
}

async function planSlots(loaded: LoadedRun, action: Action, { readSlots }: Request): Promise<Plan> {
  const { kind } = loaded.run;
  if (kind !== 'solo') return note(NO_SLOTS[kind]);
  const slots = await readSlots();
  if (action.type === 'save') return planSave(loaded, slots, action);
  return action.type === 'load' ? planLoad(loaded, slots, action) : planSlotsPage(loaded, slots);
}

function planSwitch({ run }: LoadedRun, action: Discarding & { type: 'switch' }): Plan {
  if (action.confirmed || run.progress.dueAt === null)
    return { aside: { kind: 'start', request: action.to } };
  const warning = 'Its clock runs on while you play something else. If that runs out, you lose this battle.';
  return { menu: { kind: 'confirm', action, warning } };
}

function planShare({ campaign, game, run }: LoadedRun): Plan {
  if (!run.day || game instanceof UnreadableSave || !game.state.ended)
    return note('Only a finished daily run has a result to post.');
  if (run.messageState.postedAt) return note('You have posted this result already.');
  return { aside: { kind: 'share', campaign, run, view: view(campaign, game.state) } };
}

async function planAction(loaded: LoadedRun, action: Action, request: Request): Promise<Plan> {
  const { campaign, game, run } = loaded;
  // These work even on a game that cannot be opened.
  switch (action.type) {
    case 'help':
    case 'leaderboard':
      return { aside: { kind: action.type, campaign, run } };
    case 'new':
      return planStartingOver(loaded, action, request);
    case 'slots':
    case 'save':
    case 'load':
      return planSlots(loaded, action, request);
    case 'switch':
      return planSwitch(loaded, action);
    case 'type':
      return planTyped(loaded, action.text, request);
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
      return planMoves(loaded, [action], request);
    case 'join':
      return run.party ? planJoin(run.party, request.player) : note('This game is no party.');
    case 'leave':
      return run.party ? planLeave(loaded, run.party, request.player) : note('This game is no party.');
    case 'share':
      return planShare(loaded);
    case 'look':
      return { notice: action.notice };
  }
}

/** Nothing if the action still stands, although it came from an earlier screen. */
function planStale(loaded: LoadedRun, visit: Visit, action: Action): Plan | undefined {
  const { party, progress } = loaded.run;
  if (visit.revision === undefined || visit.revision === progress.revision) return undefined;
  if (visit.riddleKey && visit.riddleKey === openRiddleKey(loaded)) return undefined;
  if (!party) return unchanged(loaded, STALE);
  if (!MOVES.includes(action.type)) return undefined;
  if ('text' in action && action.text !== undefined)
    return {
      notice: { reason: 'The party moved on while you typed, so that was not played.', quote: action.text },
    };
  const isJustLate = action.type === 'choose' && visit.revision === progress.revision - 1;
  return unchanged(loaded, {
    ...(isJustLate && planLateVote(loaded, party, visit.player)),
    ...(visit.screen.private && STALE),
  });
}

/** What one interaction comes to, and where its remarks go. */
export async function planVisit(
  loaded: LoadedRun,
  visit: Visit,
  action: Action,
  readSlots: Request['readSlots'],
): Promise<Plan> {
  const { run, game } = loaded;
  const plan =
    planStale(loaded, visit, action) ??
    (await planAction(loaded, action, { player: visit.player, readSlots }));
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
