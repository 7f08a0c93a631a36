import type { Turn } from './mode.ts';
import type { GameState } from './state.ts';

/** Returns the health really gained. */
export function heal({ hero }: GameState, amount: number): number {
  const gained = Math.min(amount, hero.maxHealth - hero.health);
  hero.health += gained;
  return gained;
}

export function wound({ hero }: GameState, amount: number): void {
  hero.health = Math.max(0, hero.health - amount);
}

/** Adds or takes points; a score never falls below zero. */
export function award(turn: Turn, points: number): void {
  const change = Math.max(points, -turn.state.score);
  if (change === 0) return;
  turn.state.score += change;
  turn.events.push({ type: 'score', points: change });
}
