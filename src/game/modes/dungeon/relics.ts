import { addItem } from '../../inventory/items.ts';
import { type Campaign, entry } from '../../kernel/campaign.ts';
import type { Choice } from '../../kernel/choice.ts';
import { applyEffects } from '../../kernel/effects.ts';
import type { Line } from '../../kernel/events.ts';
import type { Turn } from '../../kernel/mode.ts';
import { say } from '../../kernel/prose.ts';
import type { Game } from '../../kernel/state.ts';
import { reshuffledShareOf, shuffled } from './rotation.ts';
import type { Perk } from './schema.ts';

export const RELICS_IN_OFFER = 3;

function isRelic({ items }: Campaign, id: string): boolean {
  return items[id]?.kind === 'relic';
}

/** Every relic but those that a twist hands out. */
export function relicPool(campaign: Campaign): string[] {
  const given = Object.values(campaign.twists).flatMap(({ first }) => first.map((effect) => effect.give));
  return Object.keys(campaign.items).filter((id) => isRelic(campaign, id) && !given.includes(id));
}

export function depthsWithOffers({ depths }: Campaign): string[] {
  return Object.keys(depths).filter((id) => depths[id]?.offersRelics);
}

export function dealRelics({ campaign, state }: Game): void {
  const depthIds = depthsWithOffers(campaign);
  if (depthIds.length === 0) return;
  const share = reshuffledShareOf(state, relicPool(campaign), depthIds.length * RELICS_IN_OFFER);
  const relics = shuffled(state, share);
  for (const id of depthIds) state.draws[`relics:${id}`] = relics.splice(0, RELICS_IN_OFFER).join(' ');
}

/** What the hero has yet to choose from at this depth. */
export function relicsOffered({ campaign, state }: Game, depthId: string): string[] {
  return (state.draws[`relics:${depthId}`]?.split(' ') ?? []).filter((id) => isRelic(campaign, id));
}

export function relicsHeld({ campaign, state }: Game): string[] {
  return Object.keys(state.hero.items).filter((id) => isRelic(campaign, id));
}

export function perksOf(game: Game): Perk[] {
  return relicsHeld(game).flatMap((id) => game.campaign.perks[id] ?? []);
}

export function takeRelic(turn: Turn, depthId: string, id: string): void {
  delete turn.state.draws[`relics:${depthId}`];
  const { name, text } = entry(turn.campaign, 'items', id);
  addItem(turn, id, 1);
  say(turn, { icon: '🔮', text: `Taken: **${name}**. *${text}*` });
  applyEffects(turn, turn.campaign.perks[id]?.first ?? []);
}

export function relicChoice({ campaign }: Game, id: string): Choice {
  const { name } = entry(campaign, 'items', id);
  return { id: `relic:${id}`, label: name, words: [`take ${name}`], group: 'relics', emphasis: 'gain' };
}

function ruleOf({ campaign }: Game, id: string): string {
  const item = entry(campaign, 'items', id);
  return `**${item.name}.** ${item.kind === 'relic' ? item.rule : ''}`;
}

export function describeRelicOffer(game: Game, ids: string[]): Line[] {
  if (ids.length === 0) return [];
  return [
    { text: '**Take one relic.** It works for the rest of the run.' },
    ...ids.map((id): Line => ({ icon: '🔮', text: ruleOf(game, id) })),
  ];
}

export function describeRelicsHeld(game: Game): string[] {
  return relicsHeld(game).map((id) => `🔮 ${ruleOf(game, id)}`);
}
