import { gameOf } from '../combat/overlay.ts';
import { choices } from '../engine.ts';
import type { Choice } from '../kernel/choice.ts';
import { type Habits, modeOf } from '../kernel/mode.ts';
import { startingMode } from '../kernel/start.ts';
import { type Game, topFrame } from '../kernel/state.ts';
import { MODES } from '../modes/index.ts';

export interface Decision {
  choice: Choice;
  text?: string;
}

/**
 * Explores everything, uses the best move and heals when low. It knows the answers but never looks at the
 * dice, and it keeps no memory, so it can take over any game.
 */
export function decide({ campaign, state }: Game, habits: Habits = {}): Decision | undefined {
  const game = gameOf(campaign, state);
  const open = choices(game.campaign, game.state).filter(({ barred }) => !barred);
  const frame = topFrame(game.state);
  const solver = startingMode(MODES, game.campaign).otherSolvers?.[frame.mode] ?? modeOf(MODES, frame).solver;
  const [wanted, text] = [solver(game, open, habits)].flat();
  const choice = open.find(({ id }) => id === wanted);
  return choice && { choice, text };
}
