import type { PuzzleOf } from './schema.ts';

/** A puzzle as it is played: a pool riddle becomes a question like any other. */
export type Challenge = PuzzleOf<'answer' | 'order' | 'levers'>;

export function buttonsOf(challenge: Challenge): string[] {
  if (challenge.kind === 'answer') return [];
  return challenge.kind === 'order' ? challenge.buttons : Object.keys(challenge.levers);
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
