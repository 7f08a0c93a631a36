import { campaignFor, gameOf } from './combat/overlay.ts';
import type { Campaign } from './kernel/campaign.ts';
import type { Choice, Input } from './kernel/choice.ts';
import type { GameEvent } from './kernel/events.ts';
import { type MapView, modeOf } from './kernel/mode.ts';
import { firstState } from './kernel/start.ts';
import type { GameState, PlayStyle } from './kernel/state.ts';
import { choicesIn, destinationsIn, isTimedIn, type StepResult, stepIn } from './kernel/step.ts';
import { type View, viewIn } from './kernel/view.ts';
import { MODES } from './modes/index.ts';

export function start(campaign: Campaign, seed: number, options: { style?: PlayStyle } = {}): GameState {
  const { style = 'classic' } = options;
  return firstState(MODES, campaignFor(campaign, style), seed, style);
}

/** What may be tried. Buttons, typed text, autocomplete and the solver all use this one list. */
export function choices(campaign: Campaign, state: GameState): Choice[] {
  return [...choicesIn(MODES, gameOf(campaign, state)), ...destinationsIn(MODES, gameOf(campaign, state))];
}

/** A new state and what happened, or a refusal. The given state is never changed. */
export function step(campaign: Campaign, state: GameState, input: Input): StepResult {
  return stepIn(MODES, gameOf(campaign, state), input);
}

export function view(campaign: Campaign, state: GameState, events: GameEvent[] = []): View {
  return viewIn(MODES, gameOf(campaign, state), events);
}

/** The map is apart from the view because few turns ask for it. */
export function chart(campaign: Campaign, state: GameState): MapView | undefined {
  const [place] = state.frames;
  return place && modeOf(MODES, place).chart?.(gameOf(campaign, state), place);
}

/** `view(...).timed`, for callers that need nothing else of the view. */
export function isTimed(campaign: Campaign, state: GameState): boolean {
  return isTimedIn(MODES, gameOf(campaign, state));
}

/** Whether the tactical style differs from the classic one. */
export function hasTactics(campaign: Campaign): boolean {
  return campaign.tactical !== undefined;
}

export { campaignFor };
