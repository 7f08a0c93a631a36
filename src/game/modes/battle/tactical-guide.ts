import type { Tactics } from '../../combat/fight.ts';
import { healthInReach, nextPhaseAt, selects } from '../../combat/fight.ts';
import { chanceToLand } from '../../combat/odds.ts';
import { hasAbility } from '../../combat/passives.ts';
import type { MonsterAct, Move } from '../../combat/schema.ts';
import { describeItem, describeMoveEffects } from '../../inventory/describe.ts';
import { heldItems, knows, magazineOf } from '../../inventory/items.ts';
import type { GameEvent, Line } from '../../kernel/events.ts';
import { anyOf, turnsOf } from '../../kernel/prose.ts';
import type { Game } from '../../kernel/state.ts';
import { STANCES, signOf } from './act-sign.ts';
import { whyNot } from './choices.ts';
import type { BattleFrame } from './frame.ts';
import {
  coolingOf,
  foeDamage,
  foeHealth,
  foeOddsNow,
  heroDamage,
  heroOddsNow,
  intentOf,
  monsterOf,
  recoilOf,
  whyFutile,
  wouldCancel,
  wouldPrime,
  wouldShatter,
} from './frame.ts';
import type { Fact } from './guide.ts';
import { asides, isOpening, joined } from './guide.ts';

interface Option {
  move: Move;
  /** Why it is no use now. */
  useless?: string;
  damage: number;
  chance: number;
  gains: Fact[];
  costs: Fact[];
}

function knownMoves(game: Game): [string, Move][] {
  return Object.entries(game.campaign.moves).filter(([, move]) => knows(game, move));
}

function namesOf(game: Game, selector: string[] | undefined): string {
  const moves = knownMoves(game).filter(([id, { damage }]) => damage > 0 && selects(game, selector, id));
  return anyOf(moves.map(([, { name }]) => name));
}

function whyUseless(game: Game, frame: BattleFrame, id: string, move: Move): string | undefined {
  const waits = Math.max(frame.tactics?.fouled[id] ?? 0, frame.tactics?.cooling[id] ?? 0);
  if (waits > 0) return `back in ${turnsOf(waits)}`;
  if (magazineOf(game, move.weapon)?.loaded === 0) return 'empty';
  if (whyNot(game, frame, id, move)) return move.braces ? 'no heavy blow' : 'not now';
  const futile = move.damage > 0 ? whyFutile(game, frame, id) : undefined;
  return futile && { immune: 'it is immune', covered: 'it is covered', expected: 'it expects that' }[futile];
}

function optionOf(game: Game, frame: BattleFrame, id: string, move: Move): Option {
  const isPrimed = Boolean(frame.tactics?.primed);
  const damage = heroDamage(game, frame, id) * (isPrimed ? game.campaign.about.criticalFactor : 1);
  const [recoil, cooling] = [move.damage > 0 ? recoilOf(game, frame, id) : 0, coolingOf(game, frame, id)];
  const magazine = magazineOf(game, move.weapon);
  const shield =
    wouldShatter(game, frame, id) || hasAbility(game, frame, id, 'pierces')
      ? 0
      : (frame.tactics?.foeShield ?? 0);
  const wins =
    damage - shield >= foeHealth(game, frame) && healthInReach(game, frame) === foeHealth(game, frame);
  return {
    move,
    useless: whyUseless(game, frame, id, move),
    damage,
    chance: chanceToLand(heroOddsNow(game, frame, id)),
    gains: wins
      ? ['**wins**']
      : [
          wouldCancel(game, frame, id, damage) && '**cancels its act**',
          wouldPrime(game, frame, id) && '**makes your next hit critical**',
          wouldShatter(game, frame, id) && '**breaks its shield**',
          move.guards > 0 && `you take ${foeDamage(game, frame, move)}, not ${foeDamage(game, frame)}`,
          ...describeMoveEffects({
            ...move,
            guards: 0,
            cancels: false,
            primes: false,
            pierces: false,
            cools: undefined,
          }),
        ],
    costs: [
      recoil > 0 && `costs you ${recoil}`,
      cooling > 0 && !wins && `then rests ${turnsOf(cooling)}`,
      magazine && `${magazine.loaded} loaded`,
    ],
  };
}

function isOutclassed(option: Option, others: Option[]): boolean {
  if (option.damage === 0 || option.gains.some(Boolean)) return false;
  return others.some(
    ({ damage, chance, costs }) => damage * chance > option.damage * option.chance && !costs.some(Boolean),
  );
}

function describeOptions(game: Game, frame: BattleFrame): Fact[] {
  const options = knownMoves(game).map(([id, move]) => optionOf(game, frame, id, move));
  const usable = options.filter(({ useless }) => !useless);
  const weaker = usable.filter((option) => isOutclassed(option, usable));
  const useless = [...new Set(options.flatMap((option) => option.useless ?? []))].map((why) => {
    const names = options.filter((option) => option.useless === why).map(({ move }) => move.name);
    return `${names.join(', ')} (${why})`;
  });
  const lines = usable
    .filter((option) => !weaker.includes(option))
    .map(
      ({ move, damage, chance, gains, costs }) =>
        `**${move.name}** ${joined([damage > 0 && `${damage} damage, ${chance}%`, ...gains, ...costs])}`,
    );
  const folded = [
    weaker.length > 0 &&
      `**Weaker:** ${weaker.map(({ move, damage }) => `${move.name} ${damage}`).join(', ')}`,
    useless.length > 0 && `**No use now:** ${useless.join('; ')}`,
  ];
  return [joined(folded), ...lines];
}

function describeStanding(game: Game, frame: BattleFrame, tactics: Tactics): Fact {
  const { armour, regrows, enrages } = monsterOf(game, frame);
  const { shield, primed, bonus, might, poison, cursed, foeShield, rage, burn } = tactics;
  const changesAt = nextPhaseAt(monsterOf(game, frame), tactics);
  const hero = joined(
    [
      primed > 0 && 'next hit critical',
      shield > 0 && `shield ${shield}`,
      bonus > 0 && `+${bonus} on the next hit`,
      might > 0 && `+${might} on every hit`,
      cursed > 0 && `half damage for ${turnsOf(cursed)}`,
      poison > 0 && `poison takes ${poison} this turn`,
    ],
    ', ',
  );
  const foe = joined(
    [
      foeShield > 0 && `shield ${foeShield}`,
      changesAt !== undefined && `changes at ${changesAt} health`,
      armour !== undefined && `armour ${armour}`,
      rage !== 0 && `damage ${rage > 0 ? '+' : '−'}${Math.abs(rage)}`,
      enrages !== undefined && `+${enrages} damage a turn`,
      burn > 0 ? `burning ${burn}` : regrows !== undefined && `regains ${regrows} a turn`,
    ],
    ', ',
  );
  return joined([hero && `**You:** ${hero}`, foe && `**Foe:** ${foe}`]);
}

function describeFouling({ campaign }: Game, { move, turns }: NonNullable<MonsterAct['fouls']>): string {
  const what = move === 'last' ? 'the move you make now' : (campaign.moves[move]?.name ?? 'your best move');
  return `puts ${what} out of action for ${turnsOf(turns)}`;
}

const STOLEN = { potion: 'a potion', ammo: 'your loaded rounds', gold: 'half your gold' };

function describeAct(game: Game, frame: BattleFrame): string {
  const act = intentOf(game, frame);
  const [damage, odds] = [foeDamage(game, frame), foeOddsNow(game, frame)];
  const [stopped, weak, thorny] = [act.stops, act.weakTo, act.thorns?.against].map((selector) =>
    namesOf(game, selector),
  );
  const { health } = game.state.hero;
  const isFatal = damage >= health + (act.pierces ? 0 : (frame.tactics?.shield ?? 0));
  const critical = damage * game.campaign.about.criticalFactor;
  return joined([
    act.power === 0 ? 'no blow' : `${damage} damage, ${act.sure ? 'never misses' : `${chanceToLand(odds)}%`}`,
    act.power > 0 && odds.critical > 0 && `${odds.critical}% chance of ${critical}`,
    isFatal && '**enough to finish you**',
    act.pierces && 'ignores your shield',
    act.windsUp &&
      act.follows.every((id) => monsterOf(game, frame).acts[id]?.heavy) &&
      'a heavy blow follows',
    stopped && `safe from ${stopped}`,
    weak && `double damage from ${weak}`,
    act.guard > 0 && `it takes ${act.guard}% less`,
    act.open && 'it takes 50% more',
    thorny && `${thorny} costs you ${act.thorns?.damage}`,
    act.fouls && describeFouling(game, act.fouls),
    act.curses !== undefined && `halves your damage for ${turnsOf(act.curses)}`,
    act.poisons !== undefined && `poisons you for ${act.poisons}`,
    act.rages !== undefined && `its damage grows by ${act.rages}`,
    act.shields !== undefined && `raises a shield of ${act.shields}`,
    act.heals > 0 && `it regains ${act.heals}`,
    act.drains > 0 && `drains ${act.drains} magic`,
    act.steals && `steals ${STOLEN[act.steals]}`,
    act.recoil !== undefined && `costs it ${act.recoil}`,
    act.breaksAt !== undefined && `a hit of ${act.breaksAt} cancels it`,
  ]);
}

/** The foe's trick, what each move would do now and, nearest the buttons, the foe's coming act. */
export function tacticalGuide(game: Game, frame: BattleFrame, events: GameEvent[]): Line[] {
  const { stance } = signOf(game, frame);
  const { icon, word } = STANCES[stance];
  const next = frame.tactics?.isCancelled
    ? '**Next: nothing.** Its act is cancelled.'
    : joined(
        [`**Next: ${word.toLowerCase()}.**`, intentOf(game, frame).tell, `(${describeAct(game, frame)})`],
        ' ',
      );
  const potions = isOpening(events) ? heldItems(game).filter(({ item }) => item.kind === 'potion') : [];
  const { trick } = monsterOf(game, frame);
  const facts = [
    trick && `**Its trick:** ${trick}`,
    joined(potions.map(({ id, count }) => describeItem(game.campaign, id, count))),
    frame.tactics && describeStanding(game, frame, frame.tactics),
    ...describeOptions(game, frame),
  ];
  return [...asides(facts), { icon, text: next }];
}
