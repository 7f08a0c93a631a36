import type { Advice } from '../../kernel/mode.ts';
import { type Game, topFrame } from '../../kernel/state.ts';
import { pullsToSolve } from './buttons.ts';
import { buttonId, challengeOf, pressedLabels } from './challenge.ts';
import type { RiddleFrame } from './schema.ts';

export function solvePuzzle(game: Game): Advice {
  const frame = topFrame(game.state) as RiddleFrame;
  const challenge = challengeOf(game, frame.id);
  if (challenge.kind === 'answer') return ['answer', challenge.answers[0]];
  const pressed = pressedLabels(challenge, frame);
  if (challenge.kind === 'levers') return `press:${buttonId(pullsToSolve(challenge, pressed)?.[0] ?? '')}`;
  const isOnTrack = pressed.every((label, index) => label === challenge.order[index]);
  return isOnTrack ? `press:${buttonId(challenge.order[pressed.length] ?? '')}` : 'reset';
}
