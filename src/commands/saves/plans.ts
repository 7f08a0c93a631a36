import { isTimed, view } from '../../game/engine.ts';
import type { Campaign } from '../../game/kernel/campaign.ts';
import type { GameState } from '../../game/kernel/state.ts';
import type { Played } from '../../game/kernel/step.ts';
import { encodeSave, UnreadableSave } from '../../game/save/format.ts';
import { chargeAttemptCosts } from '../../game/save/reconcile.ts';
import {
  hasProgress,
  type LoadedRun,
  note,
  type Plan,
  REPLACES_UNREADABLE,
  tryOpen,
  unreadable,
} from '../../runs/loaded-run.ts';
import type { Discarding } from '../../runs/request.ts';
import type { Slot } from './queries.ts';

export const SLOT_NUMBERS = [1, 2, 3];

type SlotAction = Discarding & { type: 'save' | 'load' };

const NO_SUCH_SLOT = `Slots are numbered 1 to ${SLOT_NUMBERS.length}.`;

function whileTimed({ campaign, game }: LoadedRun, verb: string): string | undefined {
  const isRunning = !(game instanceof UnreadableSave) && isTimed(campaign, game.state);
  return isRunning ? `You cannot ${verb} while the clock runs. Finish the fight first.` : undefined;
}

function whyNoSave(loaded: LoadedRun): string | undefined {
  const { campaign, game } = loaded;
  if (game instanceof UnreadableSave) return game.message;
  return whileTimed(loaded, 'save') ?? view(campaign, game.state).saveBarred;
}

/** Where the hero stands, whatever menu, talk or defeat is open there. */
function placeName(campaign: Campaign, state: GameState): string {
  return view(campaign, { ...state, frames: state.frames.slice(0, 1) }).title;
}

/** The game that loading this slot would give, charged for all that its attempt has cost since. */
function openSlot({ campaign, game, run }: LoadedRun, slot: Slot): Played | UnreadableSave {
  const saved = tryOpen(campaign, slot.state);
  if (saved instanceof UnreadableSave) return saved;
  const isLive = slot.attempt === run.progress.attempt && !(game instanceof UnreadableSave);
  const attemptCosts = isLive ? game.state.attemptCosts : (slot.attemptCosts ?? saved.state.attemptCosts);
  return { ...saved, state: chargeAttemptCosts(campaign, saved.state, attemptCosts) };
}

/** Each slot with the place and the score that it would load at. */
export function asLoaded(loaded: LoadedRun, slots: Slot[]): Slot[] {
  return slots.map((slot) => {
    const saved = openSlot(loaded, slot);
    if (saved instanceof UnreadableSave) return slot;
    return { ...slot, place: placeName(loaded.campaign, saved.state), score: saved.state.score };
  });
}

export function planSlotsPage(loaded: LoadedRun, slots: Slot[]): Plan {
  const barred = { saveBarred: whyNoSave(loaded), loadBarred: whileTimed(loaded, 'load') };
  return { menu: { kind: 'slots', slots: asLoaded(loaded, slots), ...barred } };
}

export function planSave(loaded: LoadedRun, slots: Slot[], action: SlotAction): Plan {
  const { campaign, game, run } = loaded;
  if (game instanceof UnreadableSave) return unreadable(game);
  const refusal = SLOT_NUMBERS.includes(action.slot) ? whyNoSave(loaded) : NO_SUCH_SLOT;
  if (refusal) return note(refusal);

  const { state } = game;
  const { attempt, ranked, peaks } = run.progress;
  const listed = asLoaded(loaded, slots);
  const old = listed.find(({ slot }) => slot === action.slot);
  // Saving further along in the same living game loses nothing worth a question.
  if (old && (old.attempt !== attempt || old.score > state.score || state.ended) && !action.confirmed) {
    const warning = `${state.ended ? 'This game is over, and the slot' : 'It'} holds another save: ${old.place}, at ${old.score} points.`;
    return { menu: { kind: 'confirm', action, warning } };
  }
  const slot: Slot = {
    slot: action.slot,
    attempt,
    ranked,
    place: placeName(campaign, state),
    score: state.score,
    savedAt: Date.now(),
    attemptCosts: state.attemptCosts,
    peaks,
    state: encodeSave(state),
  };
  const notice = { reason: `Saved to slot ${action.slot}.`, tone: 'done' } as const;
  return { slot, aside: { kind: 'note', notice, slots: [slot, ...listed.filter((other) => other !== old)] } };
}

function unsavedProgress({ campaign, game }: LoadedRun, slots: Slot[]): string | undefined {
  if (game instanceof UnreadableSave) return REPLACES_UNREADABLE;
  const isSaved = slots.some(({ state }) => state === encodeSave(game.state));
  if (!hasProgress(campaign, game) || isSaved) return undefined;
  return `It replaces your game in progress, at ${game.state.score} points. Hints taken, defeats and turns still count.`;
}

export function planLoad(loaded: LoadedRun, slots: Slot[], action: SlotAction): Plan {
  const { game, run } = loaded;
  const refusal = SLOT_NUMBERS.includes(action.slot) ? whileTimed(loaded, 'load') : NO_SUCH_SLOT;
  if (refusal) return note(refusal);
  const slot = slots.find((candidate) => candidate.slot === action.slot);
  if (!slot) return note(`Slot ${action.slot} is empty.`, asLoaded(loaded, slots));
  const saved = openSlot(loaded, slot);
  if (saved instanceof UnreadableSave) {
    return note(`Slot ${action.slot} cannot be opened, and has been left as it is. ${saved.message}`);
  }
  const warning = unsavedProgress(loaded, slots);
  if (warning && !action.confirmed) return { menu: { kind: 'confirm', action, warning } };

  const partingToll = game instanceof UnreadableSave ? undefined : game.state.attemptCosts;
  const { attempt, ranked, score } = slot;
  const peaks = (attempt === run.progress.attempt && run.progress.peaks) ||
    slot.peaks || { best: score, before: {} };
  return {
    advance: { ...saved, replacement: { attempt, ranked, peaks, partingToll } },
    notice: { reason: `Loaded slot ${action.slot}.`, tone: 'done' },
  };
}
