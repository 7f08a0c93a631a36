import type { HeroLevel } from './campaign.ts';
import type { Turn } from './mode.ts';
import { say } from './prose.ts';
import type { Game, GameState } from './state.ts';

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

export interface Rank extends HeroLevel {
  number: number;
  nextAt?: number;
}

/** A campaign with no levels has one, which adds nothing. */
export function rankOf({ campaign, state }: Game): Rank {
  const { levels, health } = campaign.about.hero;
  if (levels.length === 0) return { number: 1, xp: 0, health, magic: 0, attack: 0, defence: 0 };
  const index = levels.findLastIndex(({ xp }) => xp <= state.hero.xp);
  const level = levels[index] ?? { xp: 0, health, magic: 0, attack: 0, defence: 0 };
  return { number: Math.max(index, 0) + 1, ...level, nextAt: levels[index + 1]?.xp };
}

export function restore(game: Game): void {
  game.state.hero.health = game.state.hero.maxHealth;
  game.state.hero.magic = rankOf(game).magic;
}

/** Returns the magic really gained. */
export function gainMagic(game: Game, amount: number): number {
  const { hero } = game.state;
  const gained = Math.max(-hero.magic, Math.min(amount, rankOf(game).magic - hero.magic));
  hero.magic += gained;
  return gained;
}

export function gainExperience(turn: Turn, xp: number): void {
  const { hero } = turn.state;
  const before = rankOf(turn);
  hero.xp += xp;
  const { number, health, magic, attack, defence } = rankOf(turn);
  if (number === before.number) return;
  hero.maxHealth += health - before.health;
  hero.health += health - before.health;
  hero.magic += magic - before.magic;
  const stats = `health ${hero.maxHealth}, magic ${magic}, attack ${attack}, defence ${defence}`;
  say(turn, { icon: '🌟', text: `**Level ${number}!** Now ${stats}.` });
}
