import { entry } from '../../content/schema/campaign.ts';
import type { PuzzleOf } from '../../content/schema/puzzles.ts';
import { drawDistinct } from '../../kernel/dice.ts';
import type { Game } from '../../kernel/state.ts';
import { wordsOf } from '../../words/normalise.ts';

/** A puzzle as it is played: a pool riddle becomes a question like any other. */
export type Challenge = PuzzleOf<'answer' | 'order' | 'levers'>;

export function drawRiddles({ campaign, state }: Game): void {
  const pool = Object.keys(campaign.riddles);
  const sites = Object.keys(campaign.puzzles).filter((id) => campaign.puzzles[id]?.kind === 'riddle');
  drawDistinct(
    state,
    sites.map((id) => [`riddle:${id}`, pool]),
  );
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
