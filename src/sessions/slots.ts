import { isTimed, view } from '../game/engine.ts';
import { encodeSave, UnreadableSave } from '../game/save/format.ts';
import { chargeToll } from '../game/save/toll.ts';
import type { Slot } from '../store/saves.ts';
import { note, type Plan, REPLACES_UNREADABLE, type Sitting, tryOpen, unreadable } from './sitting.ts';
import type { Discarding } from './visit.ts';

export const SLOT_NUMBERS = [1, 2, 3];

type SlotAction = Discarding & { type: 'save' | 'load' };

const NO_SUCH_SLOT = `Slots are numbered 1 to ${SLOT_NUMBERS.length}.`;

function whileTimed({ campaign, game }: Sitting, verb: string): string | undefined {
  const isRunning = !(game instanceof UnreadableSave) && isTimed(campaign, game.state);
  return isRunning ? `You cannot ${verb} while the clock runs. Finish the fight first.` : undefined;
}

function whyNoSave(sitting: Sitting): string | undefined {
  const { campaign, game } = sitting;
  if (game instanceof UnreadableSave) return game.message;
  return whileTimed(sitting, 'save') ?? view(campaign, game.state).saveBarred;
}

export function planSlotsPage(sitting: Sitting, slots: Slot[]): Plan {
  return {
    menu: { kind: 'slots', slots, saveBarred: whyNoSave(sitting), loadBarred: whileTimed(sitting, 'load') },
  };
}

export function planSave(sitting: Sitting, slots: Slot[], action: SlotAction): Plan {
  const { campaign, game, run } = sitting;
  if (game instanceof UnreadableSave) return unreadable(game);
  const refusal = SLOT_NUMBERS.includes(action.slot) ? whyNoSave(sitting) : NO_SUCH_SLOT;
  if (refusal) return note(refusal);

  const { state } = game;
  const { attempt, ranked } = run.progress;
  const old = slots.find(({ slot }) => slot === action.slot);
  // Saving further along in the same game loses nothing worth a question.
  if (old && (old.attempt !== attempt || old.score > state.score) && !action.confirmed) {
    const warning = `It holds another save: ${old.place}, at ${old.score} points.`;
    return { menu: { kind: 'confirm', action, warning } };
  }
  const slot: Slot = {
    slot: action.slot,
    attempt,
    ranked,
    place: view(campaign, state).title,
    score: state.score,
    savedAt: Date.now(),
    toll: state.toll,
    state: encodeSave(state),
  };
  const notice = { reason: `Saved to slot ${action.slot}.`, tone: 'done' } as const;
  return { slot, aside: { kind: 'note', notice, slots: [slot, ...slots.filter((other) => other !== old)] } };
}

function unsavedProgress({ game }: Sitting, slots: Slot[]): string | undefined {
  if (game instanceof UnreadableSave) return REPLACES_UNREADABLE;
  const { ended, toll, score } = game.state;
  const isSaved = slots.some(({ state }) => state === encodeSave(game.state));
  if (ended || toll.turns === 0 || isSaved) return undefined;
  return `It replaces your game in progress, at ${score} points. Hints taken, defeats and turns still count.`;
}

export function planLoad(sitting: Sitting, slots: Slot[], action: SlotAction): Plan {
  const { campaign, game, run } = sitting;
  const refusal = SLOT_NUMBERS.includes(action.slot) ? whileTimed(sitting, 'load') : NO_SUCH_SLOT;
  if (refusal) return note(refusal);
  const slot = slots.find((candidate) => candidate.slot === action.slot);
  if (!slot) return note(`Slot ${action.slot} is empty.`, slots);
  const saved = tryOpen(campaign, slot.state);
  if (saved instanceof UnreadableSave) {
    return note(`Slot ${action.slot} cannot be opened, and has been left as it is. ${saved.message}`);
  }
  const warning = unsavedProgress(sitting, slots);
  if (warning && !action.confirmed) return { menu: { kind: 'confirm', action, warning } };

  const partingToll = game instanceof UnreadableSave ? undefined : game.state.toll;
  const latestToll = slot.attempt === run.progress.attempt && partingToll ? partingToll : slot.toll;
  return {
    advance: {
      state: chargeToll(campaign, saved.state, latestToll),
      events: saved.events,
      replacement: { attempt: slot.attempt, ranked: slot.ranked, partingToll },
    },
    notice: { reason: `Loaded slot ${action.slot}.`, tone: 'done' },
  };
}
