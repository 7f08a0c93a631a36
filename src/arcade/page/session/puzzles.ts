import { allLit, type Challenge, pullsToSolve } from '../../../game/modes/riddle/buttons.ts';
import type { PuzzleOf } from '../../../game/modes/riddle/schema.ts';
import { isSameAnswer } from '../../../game/words/answers.ts';

export interface PuzzleStep {
  /** The order so far, or the levers that are down. */
  pressed: string[];
  verdict?: 'solved' | 'wrong';
}

export function answered({ answers, question }: PuzzleOf<'answer'>, given: string): PuzzleStep {
  const isRight = answers.some((answer) => isSameAnswer(answer, given, question));
  return { pressed: [], verdict: isRight ? 'solved' : 'wrong' };
}

export function pressing(puzzle: PuzzleOf<'order' | 'levers'>, before: string[], label: string): PuzzleStep {
  if (puzzle.kind === 'levers') {
    const pressed = before.includes(label) ? before.filter((lever) => lever !== label) : [...before, label];
    return { pressed, verdict: allLit(puzzle, pressed) ? 'solved' : undefined };
  }
  const pressed = [...before, label];
  if (pressed.length < puzzle.order.length) return { pressed };
  const isRight = puzzle.order.every((wanted, index) => wanted === pressed[index]);
  return isRight ? { pressed, verdict: 'solved' } : { pressed: [], verdict: 'wrong' };
}

/** The last gives the answer away, so that no puzzle ends a game. */
export function hintsOf(puzzle: Challenge): string[] {
  if (puzzle.kind === 'answer') return [...puzzle.hints, `The answer is *${puzzle.answers[0]}*.`];
  if (puzzle.kind === 'order') return [...puzzle.hints, `The order is ${puzzle.order.join(', ')}.`];
  return [...puzzle.hints, `Pull only these: ${pullsToSolve(puzzle, [])?.join(', ')}.`];
}
