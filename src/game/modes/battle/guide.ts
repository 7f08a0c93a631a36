import { chanceToLand, foeOdds, harms, heroOdds, touchCost } from '../../combat/odds.ts';
import type { Move, Odds } from '../../combat/schema.ts';
import { describeItem, describeMoveEffects } from '../../inventory/describe.ts';
import { heldItems, knows, magazineOf } from '../../inventory/items.ts';
import type { GameEvent, Line } from '../../kernel/events.ts';
import { rankOf } from '../../kernel/hero.ts';
import { allOf } from '../../kernel/prose.ts';
import type { Game } from '../../kernel/state.ts';
import type { BattleFrame } from './frame.ts';
import { foeDamage, heroDamage, intentOf, isUnder, lastingMoves, monsterOf } from './frame.ts';

export type Fact = string | false | undefined;
type KnownMove = { id: string; move: Move };

export function joined(facts: Fact[], separator = ' · '): string {
  return facts.filter(Boolean).join(separator);
}

export function asides(texts: Fact[]): Line[] {
  return texts.flatMap((text) => (text ? [{ text, tone: 'aside' } as const] : []));
}

export function describeBlow(damage: number, odds: Odds): string {
  return joined([
    `${damage} damage`,
    `lands ${chanceToLand(odds)}%`,
    odds.critical > 0 && `critical ${odds.critical}%`,
  ]);
}

/** A blow that cannot harm the foe has none of its other effects either. */
function isFutile(game: Game, frame: BattleFrame, { id, move }: KnownMove): boolean {
  const monster = monsterOf(game, frame);
  if (move.flees > 0) return Boolean(frame.isCornered || monster.noEscape);
  return move.damage > 0 && !harms(id, monster);
}

function strikes({ move }: KnownMove): boolean {
  return move.damage > 0 && move.flees === 0;
}

function describeRecoil(game: Game, frame: BattleFrame, known: KnownMove): Fact {
  const cost = touchCost(game, known.id, monsterOf(game, frame));
  return strikes(known) && cost > 0 && `costs you ${cost}`;
}

function describePrice(game: Game, frame: BattleFrame, known: KnownMove): Fact[] {
  const magazine = magazineOf(game, known.move.weapon);
  return [
    magazine &&
      `${magazine.loaded}/${magazine.size} loaded${magazine.ammo ? `, ${magazine.spare} spare` : ''}`,
    describeRecoil(game, frame, known),
  ];
}

function describeMove(game: Game, frame: BattleFrame, known: KnownMove): string {
  const { id, move } = known;
  const inHand = move.weapon === game.state.hero.wielded && game.campaign.items[move.weapon ?? '']?.name;
  const facts = joined([
    strikes(known) && describeBlow(heroDamage(game, frame, id), heroOdds(game, id)),
    move.element,
    ...describeMoveEffects(rankOf(game).magic > 0 ? move : { ...move, restores: 0 }),
    ...describePrice(game, frame, known),
  ]);
  return `**${move.name}**${inHand ? ` (${inHand})` : ''} ${facts}`;
}

/** Every move and potion in full. */
function legend(game: Game, frame: BattleFrame, moves: KnownMove[]): Fact[] {
  const potions = heldItems(game).filter(({ item }) => item.kind === 'potion');
  return [
    ...moves.map((known) => describeMove(game, frame, known)),
    joined(potions.map(({ id, count }) => describeItem(game.campaign, id, count))),
  ];
}

/** Only the numbers that a choice turns on. */
function summary(game: Game, frame: BattleFrame, moves: KnownMove[]): Fact[] {
  const blows = moves.filter(strikes).map((known) => {
    const chance = chanceToLand(heroOdds(game, known.id));
    const notes = joined([chance < 100 && `${chance}%`, ...describePrice(game, frame, known)], ', ');
    return `${known.move.name} ${heroDamage(game, frame, known.id)}${notes && ` (${notes})`}`;
  });
  const costs = joined(moves.map(({ move }) => move.cost > 0 && `${move.name} ${move.cost}`));
  return [blows.length > 0 && `**Damage:** ${joined(blows)}`, costs && `**Magic:** ${costs}`];
}

function describeFoe(game: Game, frame: BattleFrame): Line[] {
  const monster = monsterOf(game, frame);
  const { tell, power, guard, open, heals, drains } = intentOf(game, frame);
  const blow = describeBlow(foeDamage(game, frame), foeOdds(game, monster));
  if (!tell) return asides([`**The ${monster.name}** answers with ${blow}`]);
  const isExposed = isUnder(game, frame, 'exposes');
  const facts = joined([
    power > 0 ? blow : 'no blow',
    guard > 0 && !isExposed && `guards ${guard}%`,
    open && 'wide open',
    heals > 0 && `heals ${heals}`,
    drains > 0 && rankOf(game).magic > 0 && `drains ${drains} magic`,
  ]);
  const nature = joined([
    monster.weakTo.length > 0 && `Weak to ${allOf(monster.weakTo)}`,
    monster.resists.length > 0 && !isExposed && `Resists ${allOf(monster.resists)}`,
    // What lasts of a daze is only the foe's wariness of another.
    ...lastingMoves(game, frame).map(
      ({ move, turns }) => `${move.name}: ${move.dazes ? `ready in ${turns}` : `${turns} more`}`,
    ),
  ]);
  return [...asides([nature]), { icon: power >= 2 ? '❗' : '👁️', text: `**Next:** ${tell} (${facts})` }];
}

export function isOpening(events: GameEvent[]): boolean {
  return events.findLast(({ type }) => type === 'blow' || type === 'sceneChange')?.type !== 'blow';
}

/** What each of the hero's choices would do and, nearest the buttons, what the foe is about to do. */
export function battleGuide(game: Game, frame: BattleFrame, events: GameEvent[]): Line[] {
  const moves = Object.entries(game.campaign.moves)
    .filter(([, move]) => knows(game, move))
    .map(([id, move]) => ({ id, move }));
  const futile = moves.filter((known) => isFutile(game, frame, known));
  const useful = moves.filter((known) => !futile.includes(known));
  const futileNames = futile.map((known) => {
    const recoil = describeRecoil(game, frame, known);
    return recoil ? `${known.move.name} (${recoil})` : known.move.name;
  });
  return [
    ...asides((isOpening(events) ? legend : summary)(game, frame, useful)),
    ...asides([futile.length > 0 && `**No use here:** ${joined(futileNames)}`]),
    ...describeFoe(game, frame),
  ];
}
