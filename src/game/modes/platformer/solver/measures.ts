import { diceFor, roll } from '../../../kernel/dice.ts';
import { atCheckpoint, firstPosition } from '../beat.ts';
import { type Layout, layoutOf } from '../layout.ts';
import type { Motion } from '../motion.ts';
import { outcomeOf, PAD_MOVES, type PadMove } from '../movement.ts';
import type { Position } from '../position.ts';
import { LIVES } from '../records.ts';
import type { Level } from '../schema.ts';

export const RANDOM_PLAYERS = 1000;
const MOST_CLICKS = 200;

type Player = (position: Position) => Motion | undefined;

/** One go at a level: all its lives and 200 clicks, or a single run of a race. */
function wins(layout: Layout, player: Player): boolean {
  let position = firstPosition(layout);
  let lives = Number.isFinite(layout.limit) ? 1 : LIVES;
  for (let click = 0; click < Math.min(MOST_CLICKS, layout.limit) && lives > 0; click++) {
    const motion = player(position);
    if (!motion || motion.isWon) return motion !== undefined;
    if (motion.harm) lives -= 1;
    position = motion.harm ? atCheckpoint(layout, motion.position) : motion.position;
  }
  return false;
}

/** The buttons that win if pressed over and over. */
export function winningButtons(level: Level): PadMove[] {
  const layout = layoutOf(level);
  return PAD_MOVES.filter((move) => wins(layout, (position) => outcomeOf(layout, position, move)));
}

/** How many random players win. The dice are seeded, so a level always gets the same count. */
export function randomWins(level: Level, { avoidsHarm = false, players = RANDOM_PLAYERS } = {}): number {
  const layout = layoutOf(level);
  const dice = { dice: diceFor(1) };
  const player: Player = (position) => {
    const untried = [...PAD_MOVES];
    let harmful: Motion | undefined;
    while (untried.length > 0) {
      const [move] = untried.splice(roll(dice, untried.length), 1);
      const motion = outcomeOf(layout, position, move as PadMove);
      if (motion && !(avoidsHarm && motion.harm)) return motion;
      harmful ??= motion;
    }
    return harmful;
  };
  return Array.from({ length: players }, () => wins(layout, player)).filter(Boolean).length;
}
