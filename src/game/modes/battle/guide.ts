import type { Move, Odds } from '../../campaign/schema/battle.ts';
import type { Line } from '../../kernel/events.ts';
import { describeItem, describeMoveEffects } from '../../kernel/item-text.ts';
import { heldItems, knows } from '../../kernel/items.ts';
import { magazineOf } from '../../kernel/magazine.ts';
import { chanceToLand, foeOdds, harms, heroOdds, touchCost } from '../../kernel/odds.ts';
import { allOf } from '../../kernel/prose.ts';
import type { Game } from '../../kernel/state.ts';
import { foeDamage, heroDamage, lastingMoves } from './damage.ts';
import { type BattleFrame, intentOf, monsterOf } from './frame.ts';

function joined(facts: (string | false | undefined)[]): string {
  return facts.filter(Boolean).join(' · ');
}

function describeBlow(damage: number, odds: Odds): string {
  return joined([
    `${damage} damage`,
    `lands ${chanceToLand(odds)}%`,
    odds.critical > 0 && `critical ${odds.critical}%`,
  ]);
}

function describeMove(game: Game, frame: BattleFrame, id: string, move: Move): Line {
  const monster = monsterOf(game, frame);
  const magazine = magazineOf(game, move.weapon);
  const cost = touchCost(game, id, monster);
  const blow = harms(id, monster)
    ? describeBlow(heroDamage(game, frame, id), heroOdds(game, id))
    : 'cannot harm it';
  const inHand = move.weapon === game.state.hero.wielded && game.campaign.items[move.weapon ?? '']?.name;
  const facts = joined([
    move.damage > 0 && blow,
    move.element,
    ...describeMoveEffects(move),
    magazine &&
      `${magazine.loaded}/${magazine.size} loaded${magazine.ammo ? `, ${magazine.spare} spare` : ''}`,
    cost > 0 && `costs you ${cost}`,
  ]);
  return { text: `**${move.name}**${inHand ? ` (${inHand})` : ''} ${facts}`, tone: 'aside' };
}

function describeFoe(game: Game, frame: BattleFrame): Line[] {
  const monster = monsterOf(game, frame);
  const { tell, power, guard, open, heals, drains } = intentOf(game, frame);
  const blow = describeBlow(foeDamage(game, frame), foeOdds(game, monster));
  if (!tell) return [{ text: `**The ${monster.name}** answers with ${blow}`, tone: 'aside' }];
  const facts = joined([
    power > 0 ? blow : 'no blow',
    guard > 0 && `guards ${guard}%`,
    open && 'wide open',
    heals > 0 && `heals ${heals}`,
    drains > 0 && `drains ${drains} magic`,
  ]);
  const nature = joined([
    monster.weakTo.length > 0 && `Weak to ${allOf(monster.weakTo)}`,
    monster.resists.length > 0 && `Resists ${allOf(monster.resists)}`,
    ...lastingMoves(game, frame).map(({ move, turns }) => `${move.name}: ${turns} more`),
  ]);
  return [
    { icon: power >= 2 ? '❗' : '👁️', text: `**Next:** ${tell} (${facts})` },
    ...(nature ? [{ text: nature, tone: 'aside' } as const] : []),
  ];
}

/** What the foe is about to do, and what each of the hero's choices would do about it. */
export function battleGuide(game: Game, frame: BattleFrame): Line[] {
  const moves = Object.entries(game.campaign.moves).filter(
    ([, move]) => knows(game, move) && !(move.flees > 0 && frame.isCornered),
  );
  const potions = heldItems(game).filter(({ item }) => item.kind === 'potion');
  const supplies = joined(potions.map(({ id, count }) => describeItem(game.campaign, id, count)));
  return [
    ...describeFoe(game, frame),
    ...moves.map(([id, move]) => describeMove(game, frame, id, move)),
    ...(supplies ? [{ text: supplies, tone: 'aside' } as const] : []),
  ];
}
