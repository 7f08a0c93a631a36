import { type Campaign, entry } from '../campaign/schema/campaign.ts';
import type { Item, OddsShift } from '../campaign/schema/items.ts';
import { allOf } from './prose.ts';
import type { Game } from './state.ts';

export interface Held {
  id: string;
  item: Item;
  count: number;
}

export function heldItems({ campaign, state }: Game): Held[] {
  return Object.entries(state.hero.items).map(([id, count]) => ({
    id,
    count,
    item: entry(campaign, 'items', id),
  }));
}

export function takesSlot(item: Item): boolean {
  return item.kind !== 'weapon' && item.kind !== 'key';
}

export function nameWithCount(item: Item, count: number): string {
  return count > 1 ? `${item.name} ×${count}` : item.name;
}

const ATTACK_WORDS = { critical: 'critical', miss: 'miss', blocked: 'blocked' };
const GUARD_WORDS = { critical: 'foe’s critical', miss: 'foe’s miss', blocked: 'your block' };

function describeShift(words: Record<keyof OddsShift, string>, shift?: OddsShift): string[] {
  return Object.entries(shift ?? {})
    .filter(([, points]) => points !== 0)
    .map(([key, points]) => `${words[key as keyof OddsShift]} ${points > 0 ? '+' : '−'}${Math.abs(points)}%`);
}

/** What an item does, in numbers; empty where its name says it all. */
export function describeUse(campaign: Campaign, id: string): string {
  const item = entry(campaign, 'items', id);
  if (item.kind === 'potion') return `heals ${item.heals}`;
  if (item.kind === 'weapon') {
    const moves = Object.values(campaign.moves).filter(({ weapon }) => weapon === id);
    return moves.map(({ name, damage }) => `${name}, ${damage} damage`).join('; ');
  }
  if (item.kind !== 'charm') return '';
  const moves = item.moves?.map((move) => entry(campaign, 'moves', move).name);
  const attack = describeShift(ATTACK_WORDS, item.attack).join(', ');
  const scoped = attack && `${moves ? allOf(moves) : 'your attacks'}: ${attack}`;
  return [scoped, describeShift(GUARD_WORDS, item.guard).join(', ')].filter(Boolean).join('; ');
}

/** "**Red vial ×2** (heals 40)" */
export function describeItem(campaign: Campaign, id: string, count: number): string {
  const use = describeUse(campaign, id);
  return `**${nameWithCount(entry(campaign, 'items', id), count)}**${use && ` (${use})`}`;
}
