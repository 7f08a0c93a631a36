import { klona } from 'klona/json';
import { type Choice, type Input, isTooLong, type Refusal, TOO_LONG } from './choice.ts';
import type { GameEvent } from './events.ts';
import { closeFrame, type Modes, modeOf, type Turn } from './mode.ts';
import { say } from './prose.ts';
import { type Frame, type Game, type GameState, hasClock, topFrame } from './state.ts';

export interface Played {
  state: GameState;
  events: GameEvent[];
}

export type StepResult = Played | { refusal: Refusal };

/** The frame that takes the next choice: the top one, or after the ending the place beneath it. */
function activeFrame(state: GameState): Frame {
  return state.ended ? (state.frames[0] as Frame) : topFrame(state);
}

export function choicesIn(modes: Modes, game: Game): Choice[] {
  const frame = activeFrame(game.state);
  const mode = modeOf(modes, frame);
  return game.state.ended ? (mode.choicesAfterEnding?.(game, frame) ?? []) : mode.choices(game, frame);
}

export function destinationsIn(modes: Modes, game: Game): Choice[] {
  const frame = topFrame(game.state);
  return game.state.ended ? [] : (modeOf(modes, frame).destinations?.(game, frame) ?? []);
}

export function isTimedIn(modes: Modes, game: Game): boolean {
  const frame = topFrame(game.state);
  return hasClock(game.state.style) && (modeOf(modes, frame).isTimed?.(game, frame) ?? false);
}

export function stepIn(modes: Modes, game: Game, input: Input): StepResult {
  const turn: Turn = { campaign: game.campaign, state: klona(game.state), modes, events: [] };
  const refusal = input.type === 'timeout' ? runOutOfTime(turn) : choose(turn, input.id, input.text ?? '');
  if (refusal) return { refusal };
  return { state: turn.state, events: turn.events };
}

function runOutOfTime(turn: Turn): Refusal | undefined {
  if (!isTimedIn(turn.modes, turn)) return { reason: 'No clock is running.' };
  say(turn, { icon: '⌛', text: 'Time ran out.' });
  closeFrame(turn, 'lost');
  turn.state.attemptCosts.turns += 1;
  return undefined;
}

function choose(turn: Turn, choiceId: string, text: string): Refusal | undefined {
  const isChosen = ({ id }: Choice): boolean => id === choiceId;
  const choice =
    choicesIn(turn.modes, turn).find(isChosen) ?? destinationsIn(turn.modes, turn).find(isChosen);
  if (!choice) return { reason: 'That cannot be done here.' };
  if (choice.barred) return { reason: choice.barred };
  if (isTooLong(text)) return TOO_LONG;
  const frame = activeFrame(turn.state);
  if (turn.state.ended) Object.assign(turn.state, { ended: false, frames: [frame] });
  const refusal = modeOf(turn.modes, frame).play(turn, frame, choiceId, text);
  if (!choice.isFree) turn.state.attemptCosts.turns += 1;
  return refusal;
}
