import { choices } from '../engine.ts';
import type { Choice } from '../kernel/choice.ts';
import { type Game, topFrame } from '../kernel/state.ts';
import { buttonId, challengeOf } from '../modes/riddle/challenge.ts';
import { pressedLabels, type RiddleFrame } from '../modes/riddle/frame.ts';
import { pullsToSolve } from '../modes/riddle/levers.ts';
import type { ShopFrame } from '../modes/shop/mode.ts';
import { descend, fightOrFlee, haggle } from './descending.ts';
import { explore } from './exploring.ts';
import { fight, onlyAttack } from './fighting.ts';
import { platform } from './platforming.ts';
import { business } from './shopping.ts';
import { reply, type Temper } from './talking.ts';
import { isDoneWithArea, travel } from './travelling.ts';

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

/** Departures from good sense, for measuring what good sense is worth. */
export interface Habits {
  onlyAttacks?: boolean;
  temper?: Temper;
}

function shop(game: Game): Intent {
  const { id, isSelling } = topFrame(game.state) as ShopFrame;
  const deal = business(game, id);
  if (!deal) return { id: 'leave' };
  const isAtOtherCounter = deal !== 'rest' && deal.startsWith('sell:') !== isSelling;
  return { id: isAtOtherCounter ? 'turn' : deal };
}

const BY_MODE: Record<string, (game: Game, open: Choice[], habits: Habits) => Intent> = {
  rooms: (game, open) => ({ id: explore(game, open) }),
  grid: (game, open) => ({ id: travel(game, open) }),
  battle: (game, open, { onlyAttacks }) => ({ id: (onlyAttacks ? onlyAttack : fight)(game, open)?.id }),
  dialogue: (game, _open, { temper }) => ({
    id: reply(game, topFrame(game.state).id, () => isDoneWithArea(game), temper),
  }),
  riddle: unriddle,
  stage: (game) => ({ id: platform(game) }),
  shop,
  journal: () => ({ id: 'close' }),
  defeat: () => ({ id: 'continue' }),
};

/** One life changes how it fights and talks. */
const IN_A_DESCENT: typeof BY_MODE = {
  descent: (game, open) => ({ id: descend(game, open) }),
  battle: (game, open) => ({ id: fightOrFlee(game, open)?.id }),
  dialogue: (game) => ({ id: haggle(game) }),
  riddle: unriddle,
};

/**
 * Explores everything, uses the best move and heals when low. It knows the answers but never looks at the
 * dice, and it keeps no memory, so it can take over any game.
 */
export function decide(game: Game, habits: Habits = {}): Decision | undefined {
  const open = choices(game.campaign, game.state).filter(({ barred }) => !barred);
  const ways = game.campaign.about.isDaily ? IN_A_DESCENT : BY_MODE;
  const intent = ways[topFrame(game.state).mode]?.(game, open, habits);
  const choice = open.find(({ id }) => id === intent?.id);
  return choice && { choice, text: intent?.text };
}
