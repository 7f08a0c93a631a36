import type { Move } from '../combat/schema.ts';
import type { Turn } from '../kernel/mode.ts';
import { say } from '../kernel/prose.ts';
import { addTo, type Game } from '../kernel/state.ts';

export interface Magazine {
  size: number;
  /** Without it, there is always more. */
  ammo?: string;
  loaded: number;
  spare: number;
}

export function magazineOf({ campaign, state }: Game, weaponId = ''): Magazine | undefined {
  const weapon = campaign.items[weaponId];
  if (weapon?.kind !== 'weapon' || !weapon.magazine) return undefined;
  const { size, ammo } = weapon.magazine;
  const { loaded, items } = state.hero;
  return { size, ammo, loaded: loaded[weaponId] ?? 0, spare: ammo ? (items[ammo] ?? 0) : size };
}

/** A gun that needs no ammo is loaded between fights, since nobody would walk on with it empty. */
export function loadBeforeFight(game: Game): void {
  for (const id of Object.keys(game.state.hero.items)) {
    const magazine = magazineOf(game, id);
    if (magazine && !magazine.ammo) game.state.hero.loaded[id] = magazine.size;
  }
}

export function whyNoReload({ size, loaded, spare }: Magazine): string | undefined {
  if (loaded >= size) return 'The magazine is already full.';
  return spare === 0 ? 'You have nothing to reload with.' : undefined;
}

export function reload(turn: Turn, weaponId: string): void {
  const { size, ammo, loaded, spare } = magazineOf(turn, weaponId) as Magazine;
  const rounds = Math.min(size - loaded, spare);
  turn.state.hero.loaded[weaponId] = loaded + rounds;
  if (ammo) addTo(turn.state.hero.items, ammo, -rounds);
  say(turn, { icon: '🔄', text: `You reload, one eye on the fight: **${loaded + rounds}/${size}**.` });
}

/** The share of turns in which a weapon is not being reloaded. */
export function firingRate(game: Game, { weapon }: Move): number {
  const size = magazineOf(game, weapon)?.size;
  return size ? size / (size + 1) : 1;
}
