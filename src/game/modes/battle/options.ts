import type { Monster, Move } from '../../campaign/schema/battle.ts';
import { entry } from '../../campaign/schema/campaign.ts';
import { potionChoices } from '../../kernel/bag.ts';
import type { Choice } from '../../kernel/choice.ts';
import type { Line } from '../../kernel/events.ts';
import { heldItems, nameWithCount } from '../../kernel/items.ts';
import type { Game } from '../../kernel/state.ts';
import { magazineOf, whyNoReload } from './magazine.ts';
import { chanceToLand, foeOdds, harms, heroOdds, touchCost } from './odds.ts';

/** The words that open a battle are understood once it has begun, but no longer do anything. */
const SPENT_OPENERS: Choice[] = ['Charge', 'Attack'].map((label) => ({
  id: `spent:${label.toLowerCase()}`,
  label,
  group: 'unlisted',
  barred: 'Not a valid option. Try again',
}));

function isArmedFor({ state }: Game, move: Move): boolean {
  return move.weapon in state.hero.items;
}

function moveChoice(game: Game, id: string, move: Move): Choice {
  const choice = { id: `move:${id}`, label: move.name };
  if (!isArmedFor(game, move))
    return { ...choice, group: 'unlisted', barred: 'You have no weapon for that yet.' };
  return {
    ...choice,
    group: move.reach === 'ranged' ? 'ranged' : 'melee',
    emphasis: 'danger',
    barred: magazineOf(game, move.weapon)?.loaded === 0 ? 'Click. The magazine is empty.' : undefined,
  };
}

function reloadChoices(game: Game): Choice[] {
  const guns = heldItems(game).flatMap(({ id, item }) => {
    const magazine = magazineOf(game, id);
    return magazine ? [{ id, name: item.name, magazine }] : [];
  });
  return guns.map(({ id, name, magazine }) => ({
    id: `reload:${id}`,
    label: guns.length > 1 ? `Reload ${name}` : 'Reload',
    words: [`reload ${name}`],
    group: 'ranged',
    barred: whyNoReload(magazine),
  }));
}

/** Potions come first: rows are anchored at the bottom, so the moves stay put when the last one is drunk. */
export function battleChoices(game: Game): Choice[] {
  const moves = Object.entries(game.campaign.moves).map(([id, move]) => moveChoice(game, id, move));
  return [...potionChoices(game, 'potions'), ...moves, ...reloadChoices(game), ...SPENT_OPENERS];
}

function describeMove(game: Game, id: string, monster: Monster): Line {
  const move = entry(game.campaign, 'moves', id);
  const odds = heroOdds(game, id);
  const magazine = magazineOf(game, move.weapon);
  const cost = touchCost(game, id, monster);
  const facts = [
    harms(id, monster)
      ? `${move.damage} damage · lands ${chanceToLand(odds)}% · critical ${odds.critical}%`
      : 'cannot harm it',
    magazine && `${magazine.loaded}/${magazine.size} loaded, ${magazine.spare} spare`,
    cost > 0 && `costs you ${cost}`,
  ];
  return { text: `**${move.name}** ${facts.filter(Boolean).join(' · ')}`, tone: 'aside' };
}

export function battleGuide(game: Game, monster: Monster): Line[] {
  const odds = foeOdds(game, monster);
  const threat = `${monster.damage} damage · lands ${chanceToLand(odds)}% · critical ${odds.critical}%`;
  const moves = Object.entries(game.campaign.moves).filter(([, move]) => isArmedFor(game, move));
  const potions = heldItems(game).flatMap(({ item, count }): Line[] =>
    item.kind === 'potion'
      ? [{ text: `**${nameWithCount(item, count)}** heals ${item.heals}`, tone: 'aside' }]
      : [],
  );
  return [
    ...moves.map(([id]) => describeMove(game, id, monster)),
    ...potions,
    { text: `**The ${monster.name}** answers with ${threat}`, tone: 'aside' },
  ];
}
