import { diceFor, roll } from '../../../kernel/dice.ts';
import { atCheckpoint, firstPosition } from '../beat.ts';
import { type Board, boardOf } from '../layout.ts';
import type { Action } from '../motion.ts';
import { MOVES, type Move, outcomeOf } from '../movement.ts';
import type { Position } from '../position.ts';
import { LIVES } from '../records.ts';
import type { StageLevel } from '../schema.ts';

export const RANDOM_PLAYERS = 1000;
const MOST_CLICKS = 200;

type Player = (position: Position) => Action | undefined;

/** One go at a level: all its lives and 200 clicks, or a single run of a race. */
function wins(board: Board, player: Player): boolean {
  let position = firstPosition(board);
  let lives = Number.isFinite(board.limit) ? 1 : LIVES;
  for (let click = 0; click < Math.min(MOST_CLICKS, board.limit) && lives > 0; click++) {
    const action = player(position);
    if (!action || action.isWon) return action !== undefined;
    if (action.harm) lives -= 1;
    position = action.harm ? atCheckpoint(board, action.position) : action.position;
  }
  return false;
}

/** The buttons that win if pressed over and over. */
export function winningButtons(level: StageLevel): Move[] {
  const board = boardOf(level);
  return MOVES.filter((move) => wins(board, (position) => outcomeOf(board, position, move)));
}

/** How many random players win. The dice are seeded, so a level always gets the same count. */
export function randomWins(level: StageLevel, { avoidsHarm = false, players = RANDOM_PLAYERS } = {}): number {
  const board = boardOf(level);
  const dice = { dice: diceFor(1) };
  const player: Player = (position) => {
    const untried = [...MOVES];
    let harmful: Action | undefined;
    while (untried.length > 0) {
      const [move] = untried.splice(roll(dice, untried.length), 1);
      const action = outcomeOf(board, position, move as Move);
      if (action && !(avoidsHarm && action.harm)) return action;
      harmful ??= action;
    }
    return harmful;
  };
  return Array.from({ length: players }, () => wins(board, player)).filter(Boolean).length;
}
