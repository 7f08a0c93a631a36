import { chart, choices, step, view } from '../game/engine.ts';
import type { Input } from '../game/kernel/choice.ts';
import type { Played } from '../game/kernel/step.ts';
import { UnreadableSave } from '../game/save/format.ts';
import { interpret, type Shortcut } from '../game/words/interpret.ts';
import type { Slot } from '../store/saves.ts';
import { planNewGame } from './new-game.ts';
import { note, type Plan, type Sitting, unreadable } from './sitting.ts';
import { planLoad, planSave, planSlotsPage } from './slots.ts';
import type { Action } from './visit.ts';

type ReadSlots = () => Promise<Slot[]>;

export function isOverdue({ run }: Pick<Sitting, 'run'>, now: number = Date.now()): boolean {
  return run.progress.dueAt !== null && run.progress.dueAt <= now;
}

function planInput({ campaign }: Sitting, game: Played, input: Input): Plan {
  const result = step(campaign, game.state, input);
  return 'refusal' in result ? { notice: result.refusal } : { advance: result };
}

/** What must happen before the player is heard, if anything: a return to a checkpoint, or the timeout. */
export function planInterruption(sitting: Sitting, now: number = Date.now()): Plan | undefined {
  const { game } = sitting;
  if (game instanceof UnreadableSave) return undefined;
  if (sitting.wasRefitted) return { advance: game };
  if (!isOverdue(sitting, now)) return undefined;
  // If an edit has taken the clock off this scene, storing the state as it is clears the deadline.
  return { advance: planInput(sitting, game, { type: 'timeout' }).advance ?? game };
}

function planShortcut(
  sitting: Sitting,
  shortcut: Shortcut,
  slot: number,
  readSlots: ReadSlots,
): Promise<Plan> | Plan {
  if (shortcut === 'hint') return note('Hints are for riddles and puzzles. Try **help** for the rules.');
  const isSlotAction = shortcut === 'save' || shortcut === 'load';
  return planAction(sitting, isSlotAction ? { type: shortcut, slot } : { type: shortcut }, readSlots);
}

export async function planAction(sitting: Sitting, action: Action, readSlots: ReadSlots): Promise<Plan> {
  const { campaign, game } = sitting;
  switch (action.type) {
    case 'help':
    case 'leaderboard':
      return { aside: { kind: action.type, campaign } };
    case 'new':
      return planNewGame(sitting, action);
    case 'slots':
      return planSlotsPage(sitting, await readSlots());
    case 'save':
      return planSave(sitting, await readSlots(), action);
    case 'load':
      return planLoad(sitting, await readSlots(), action);
  }
  if (game instanceof UnreadableSave) return unreadable(game);
  switch (action.type) {
    case 'look':
      return {};
    case 'bag':
      if (view(campaign, game.state).lacksBagAndMap) return note('There is no bag in this game.');
      return { menu: { kind: 'bag' } };
    case 'map': {
      const known = chart(campaign, game.state);
      return known ? { menu: { kind: 'map', chart: known } } : note('There is no map of this place.');
    }
    case 'choose':
      return planInput(sitting, game, action);
    case 'type': {
      const meaning = interpret(choices(campaign, game.state), action.text);
      if ('input' in meaning) return planInput(sitting, game, meaning.input);
      if ('refusal' in meaning) return { notice: meaning.refusal };
      return planShortcut(sitting, meaning.shortcut, meaning.slot ?? 1, readSlots);
    }
  }
}
