import { magazineOf } from '../../inventory/items.ts';
import { addTo, type Game } from '../../kernel/state.ts';
import { relicsHeld } from './relics.ts';

/** Fills each gun from the bag between fights. A run without relics reloads only in a fight. */
export function loadGuns(game: Game): void {
  if (relicsHeld(game).length === 0) return;
  const { items, loaded } = game.state.hero;
  for (const id of Object.keys(items)) {
    const magazine = magazineOf(game, id);
    if (!magazine?.ammo) continue;
    const rounds = Math.max(0, Math.min(magazine.size - magazine.loaded, magazine.spare));
    addTo(loaded, id, rounds);
    addTo(items, magazine.ammo, -rounds);
  }
}
