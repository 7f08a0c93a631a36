import { type Campaign, entry } from '../../kernel/campaign.ts';
import type { Game } from '../../kernel/state.ts';
import { wordsOf } from '../../words/normalise.ts';
import type { PuzzleOf, RiddleFrame } from './schema.ts';

/** A puzzle as it is played: a pool riddle becomes a question like any other. */
export type Challenge = PuzzleOf<'answer' | 'order' | 'levers'>;

export function riddlesInUse({ riddles }: Campaign): string[] {
  return Object.keys(riddles).filter((id) => !riddles[id]?.retired);
}

export function challengeOf({ campaign, state }: Game, id: string): Challenge {
  const puzzle = entry(campaign, 'puzzles', id);
  if (puzzle.kind !== 'riddle') return puzzle;
  return { ...puzzle, ...entry(campaign, 'riddles', state.draws[`riddle:${id}`] ?? ''), kind: 'answer' };
}

export function buttonsOf(challenge: Challenge): string[] {
  if (challenge.kind === 'answer') return [];
  return challenge.kind === 'order' ? challenge.buttons : Object.keys(challenge.levers);
}

/** Buttons have no ids in the content, so their labels serve. */
export function buttonId(label: string): string {
  return wordsOf(label).join('-');
}

export function hintsTaken({ state }: Game, id: string): number {
  return state.attemptCosts.hints[id] ?? 0;
}

export function worth(game: Game, id: string, hints: number): number {
  const { puzzle, hint } = game.campaign.about.points;
  return hints > challengeOf(game, id).hints.length ? 0 : Math.max(0, puzzle - hint * hints);
}

export function pressedLabels(challenge: Challenge, frame: RiddleFrame): string[] {
  return frame.pressed.flatMap((id) => buttonsOf(challenge).filter((label) => buttonId(label) === id));
}

type Levers = PuzzleOf<'levers'>;

export function litLamps({ lamps, levers }: Levers, pulled: string[]): string[] {
  return lamps.filter((lamp) => pulled.filter((lever) => levers[lever]?.includes(lamp)).length % 2 === 1);
}

export function allLit(puzzle: Levers, pulled: string[]): boolean {
  return litLamps(puzzle, pulled).length === puzzle.lamps.length;
}

/** The fewest further pulls that light every lamp. Pulling twice undoes a pull, so every subset is enough. */
export function pullsToSolve(puzzle: Levers, pulled: string[]): string[] | undefined {
  const subsets = Object.keys(puzzle.levers).reduce<string[][]>(
    (found, lever) => found.flatMap((subset) => [subset, [...subset, lever]]),
    [[]],
  );
  return subsets.sort((a, b) => a.length - b.length).find((more) => allLit(puzzle, [...pulled, ...more]));
}
