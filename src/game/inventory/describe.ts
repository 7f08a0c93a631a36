import type { Move } from '../combat/schema.ts';
import { type Campaign, entry } from '../kernel/campaign.ts';
import type { Line } from '../kernel/events.ts';
import { rankOf } from '../kernel/hero.ts';
import { allOf, turnsOf } from '../kernel/prose.ts';
import type { Game } from '../kernel/state.ts';
import { type Held, heldItems, takesSlot } from './items.ts';
import type { Item, OddsShift } from './schema.ts';

export interface Belongings {
  slots: number;
  carried: Line[];
  gear: Line[];
}

/** What a move does besides its damage. */
export function describeMoveEffects(move: Move): string[] {
  const { heals, restores, guards, wards, exposes, dazes, burns, flees, cost } = move;
  return [
    heals > 0 && `heals ${heals}`,
    guards > 0 && `takes ${guards}% off ${move.braces ? 'a heavy' : 'the next'} blow`,
    move.cancels && 'cancels a heavy blow',
    move.primes && 'turns a wind-up into your critical',
    move.pierces && 'goes through cover, armour and shields',
    move.cools && `then rests for ${turnsOf(move.cools)}`,
    restores > 0 && `restores ${restores} magic`,
    wards > 0 && `halves blows for ${wards} turns`,
    exposes > 0 && `no guard or resistance and +50% damage for ${exposes} turns`,
    dazes && 'cancels the foe’s next act',
    burns && `burns ${burns.damage} for ${burns.turns} turns`,
    flees > 0 && `${flees}% to get away`,
    cost > 0 && `${cost} magic`,
  ].filter((fact) => typeof fact === 'string');
}

function describeGranted(move: Move): string {
  const damage = move.damage > 0 && [move.damage, move.element, 'damage'].filter(Boolean).join(' ');
  return [move.weapon && move.name, damage, ...describeMoveEffects(move)].filter(Boolean).join(', ');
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
  if (item.kind === 'potion') {
    return [item.heals && `heals ${item.heals}`, item.restores && `restores ${item.restores} magic`]
      .filter(Boolean)
      .join(', ');
  }
  if (item.kind === 'weapon' || item.kind === 'spell') {
    const moves = Object.values(campaign.moves).filter(({ weapon, spell }) => (weapon ?? spell) === id);
    return moves.map(describeGranted).join('; ');
  }
  if (item.kind === 'relic') return item.rule;
  if (item.kind === 'goods') return 'to sell';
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

export function belongingsOf(game: Game): Belongings {
  const describe = ({ id, item, count }: Held): Line => {
    const magazine = item.kind === 'weapon' && item.magazine;
    const rounds = magazine ? ` · ${game.state.hero.loaded[id] ?? 0}/${magazine.size} loaded` : '';
    const flavour = item.kind === 'weapon' || item.kind === 'spell' ? '' : ` *${item.text}*`;
    return { text: `${describeItem(game.campaign, id, count)}${rounds}${flavour}` };
  };
  const held = heldItems(game);
  return {
    slots: game.campaign.about.hero.bagSlots,
    carried: held.filter(({ item }) => takesSlot(item)).map(describe),
    gear: held.filter(({ item }) => !takesSlot(item)).map(describe),
  };
}

export function statsOf(game: Game): string[] {
  const { magic, gold, xp, wielded } = game.state.hero;
  const { items, shops } = game.campaign;
  const rank = rankOf(game);
  return [
    rank.magic > 0 && `Magic **${magic}/${rank.magic}**`,
    game.campaign.about.hero.levels.length > 0 &&
      `Level ${rank.number}${rank.nextAt ? ` (${xp}/${rank.nextAt})` : ''}`,
    Object.keys(shops).length > 0 && `Gold **${gold}**`,
    items[wielded ?? '']?.name,
  ].filter((fact) => typeof fact === 'string');
}
