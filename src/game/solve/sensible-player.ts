import { choices } from '../engine.ts';
import type { Choice } from '../kernel/choice.ts';
import { type Game, topFrame } from '../kernel/state.ts';
import { buttonId, challengeOf } from '../modes/riddle/challenge.ts';
import { pressedLabels, type RiddleFrame } from '../modes/riddle/frame.ts';
import { pullsToSolve } from '../modes/riddle/levers.ts';
import { explore } from './exploring.ts';
import { fight } from './fighting.ts';
import { reply } from './talking.ts';

export interface Decision {
  choice: Choice;
  text?: string;
}

interface Intent {
  id: string | undefined;
  text?: string;
}

function unriddle(game: Game): Intent {
  const frame = topFrame(game.state) as RiddleFrame;
  const challenge = challengeOf(game, frame.id);
  if (challenge.kind === 'answer') return { id: 'answer', text: challenge.answers[0] };
  const pressed = pressedLabels(challenge, frame);
  if (challenge.kind === 'levers')
    return { id: `press:${buttonId(pullsToSolve(challenge, pressed)?.[0] ?? '')}` };
  const isOnTrack = pressed.every((label, index) => label === challenge.order[index]);
  return { id: isOnTrack ? `press:${buttonId(challenge.order[pressed.length] ?? '')}` : 'reset' };
}

const BY_MODE: Record<string, (game: Game, open: Choice[]) => Intent> = {
  rooms: (game, open) => ({ id: explore(game, open) }),
  battle: (game, open) => ({ id: fight(game, open)?.id }),
  dialogue: (game) => ({ id: reply(game, topFrame(game.state).id) }),
  riddle: unriddle,
  defeat: (_game, open) => ({ id: open[0]?.id }),
};

/**
 * Explores everything, uses the best move and heals when low. It knows the answers but never looks at the
 * dice, and it keeps no memory, so it can take over any game.
 */
export function decide(game: Game): Decision | undefined {
  const open = choices(game.campaign, game.state).filter(({ barred }) => !barred);
  const intent = BY_MODE[topFrame(game.state).mode]?.(game, open);
  const choice = open.find(({ id }) => id === intent?.id);
  return choice && { choice, text: intent?.text };
}
