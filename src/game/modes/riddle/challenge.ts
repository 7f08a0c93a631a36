import { type Campaign, entry } from '../../kernel/campaign.ts';
import type { Game } from '../../kernel/state.ts';
import { wordsOf } from '../../words/normalise.ts';
import { buttonsOf, type Challenge } from './buttons.ts';
import type { RiddleFrame } from './schema.ts';

export function riddlesInUse({ riddles }: Campaign): string[] {
  return Object.keys(riddles).filter((id) => !riddles[id]?.retired);
}

export function challengeOf({ campaign, state }: Game, id: string): Challenge {
  const puzzle = entry(campaign, 'puzzles', id);
  if (puzzle.kind !== 'riddle') return puzzle;
  return { ...puzzle, ...entry(campaign, 'riddles', state.draws[`riddle:${id}`] ?? ''), kind: 'answer' };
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
