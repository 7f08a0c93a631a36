import type { Campaign } from './kernel/campaign.ts';
import { startingMode } from './kernel/start.ts';
import { type GameState, topFrame } from './kernel/state.ts';
import { MODES } from './modes/index.ts';

/** A game with a limit on lives may also end in defeat. */
export function isWon(campaign: Campaign, state: GameState): boolean {
  return state.ended && !startingMode(MODES, campaign).isLost?.(state);
}

/** The ways to win. A game over is none of them. */
export function endingsOf({ about, rooms, dialogues }: Campaign): { id: string; name: string }[] {
  return [
    ...Object.entries(rooms).flatMap(([id, { ending, name }]) => (ending ? [{ id, name }] : [])),
    ...Object.entries(dialogues).flatMap(([id, { ending, name, title }]) =>
      ending && id !== about.stage?.gameOver ? [{ id, name: name ?? title ?? 'The End' }] : [],
    ),
  ];
}

export function endingReached(campaign: Campaign, state: GameState): string | undefined {
  if (!isWon(campaign, state)) return undefined;
  const { id } = topFrame(state);
  return endingsOf(campaign).find((ending) => ending.id === id)?.id;
}
