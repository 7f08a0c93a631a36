import { healthInReach } from '../../../combat/fight.ts';
import { chanceToLand } from '../../../combat/odds.ts';
import { relicsOf } from '../../../combat/passives.ts';
import type { MonsterAct, Move } from '../../../combat/schema.ts';
import { magazineOf } from '../../../inventory/items.ts';
import type { Game } from '../../../kernel/state.ts';
import { whyNot } from '../choices.ts';
import type { BattleFrame } from '../frame.ts';
import {
  foeDamage,
  foeHealth,
  foeOddsNow,
  heroDamage,
  heroOddsNow,
  intentOf,
  recoilOf,
  wouldCancel,
  wouldPrime,
  wouldShatter,
} from '../frame.ts';

/** The hero's moves and potions, listed once for all the trials of a turn. */
export interface Kit {
  moves: { id: string; move: Move; hasMagazine: boolean; isWielded: boolean }[];
  strongest: number;
  /** The strongest first. */
  potions: [id: string, heals: number][];
  /** Above 0, the hero minds blows this much more, and minds what else an act does. */
  caution?: number;
}

export type Step = [verb: string, object: string];

const LOW_SHARE = 0.25;
/** A blow that would end the fight counts for this many times its damage. */
const FATAL_WEIGHT = 3;
/** The share of a critical's damage that setting it up is worth. */
const PRIMING_WORTH = 0.55;

/** What the turn holds, counted in damage. */
interface Stakes {
  blow: number;
  threat: number;
  sideEffects: number;
  /** The damage that wins, and the most that can count now. Both include the foe's shield. */
  left: number;
  reach: number;
  strongest: number;
}

function sideEffectsOf({
  heals,
  poisons = 0,
  rages = 0,
  shields = 0,
  curses = 0,
  fouls,
}: MonsterAct): number {
  return heals + (poisons * poisons) / 2 + 4 * rages + shields / 2 + 6 * curses + 4 * (fouls?.turns ?? 0);
}

/** What relics add to bracing, which would otherwise always look like the timid answer. */
function braceMerit(game: Game, stopped: number, { strongest }: Stakes): number {
  const criticalGain = strongest * (game.campaign.about.criticalFactor - 1);
  const sizeOf = (size: number | string = 0): number =>
    typeof size === 'string' ? (stopped * Number.parseInt(size, 10)) / 100 : size;
  let merit = 0;
  for (const { item } of relicsOf(game)) {
    for (const { on, damage, heal, prime } of item.kind === 'relic' ? item.triggers : [])
      if (on === 'brace') merit += sizeOf(damage) + sizeOf(heal) + sizeOf(prime) * criticalGain;
  }
  return merit;
}

function worthOfHit(game: Game, frame: BattleFrame, id: string, hit: number, stakes: Stakes): number {
  const damage = hit + (wouldShatter(game, frame, id) ? (frame.tactics?.foeShield ?? 0) : 0);
  if (damage >= stakes.left) return stakes.reach + stakes.threat + stakes.strongest;
  return (
    Math.min(damage, stakes.reach) +
    (wouldCancel(game, frame, id, hit) ? stakes.threat + stakes.sideEffects : 0)
  );
}

function meritOf(game: Game, frame: BattleFrame, id: string, move: Move, stakes: Stakes): number {
  if (move.damage === 0) {
    const { health, maxHealth } = game.state.hero;
    const spared = stakes.blow > 0 ? stakes.threat * (1 - foeDamage(game, frame, move) / stakes.blow) : 0;
    const fromRelics = move.braces ? braceMerit(game, stakes.blow - foeDamage(game, frame, move), stakes) : 0;
    return spared + fromRelics + Math.min(move.heals, maxHealth - health) / 2;
  }
  const damage = heroDamage(game, frame, id);
  if (damage === 0) return -recoilOf(game, frame, id);
  const factor = game.campaign.about.criticalFactor;
  const odds = heroOddsNow(game, frame, id);
  const later = wouldPrime(game, frame, id)
    ? Math.min(stakes.left, stakes.strongest * factor) * PRIMING_WORTH
    : 0;
  const usual = (worthOfHit(game, frame, id, damage, stakes) + later) * (chanceToLand(odds) - odds.critical);
  const critical = (worthOfHit(game, frame, id, damage * factor, stakes) + later) * odds.critical;
  return (usual + critical) / 100 - recoilOf(game, frame, id);
}

/** A quick judgement of one turn alone. It plays out the rest of an imagined fight. */
export function instinct(
  game: Game,
  frame: BattleFrame,
  { moves, potions, strongest, caution = 0 }: Kit,
): Step {
  const { hero } = game.state;
  const blow = frame.tactics?.isCancelled ? 0 : foeDamage(game, frame);
  const shield = frame.tactics?.foeShield ?? 0;
  const stakes: Stakes = {
    blow,
    threat:
      ((blow * chanceToLand(foeOddsNow(game, frame))) / 100) *
      (blow >= hero.health ? FATAL_WEIGHT : 1 + caution),
    sideEffects: caution && caution * sideEffectsOf(intentOf(game, frame)),
    left: foeHealth(game, frame) + shield,
    reach: healthInReach(game, frame) + shield,
    strongest,
  };
  let choice: Step = ['wait', ''];
  let most = -Infinity;
  for (const { id, move, hasMagazine, isWielded } of moves) {
    if (isWielded && hero.wielded !== move.weapon) continue;
    const magazine = hasMagazine ? magazineOf(game, move.weapon) : undefined;
    const needsReload = magazine?.loaded === 0 && magazine.spare > 0;
    if (!needsReload && whyNot(game, frame, id, move)) continue;
    const merit = needsReload
      ? Math.min(move.damage, stakes.left) / 3
      : meritOf(game, frame, id, move, stakes);
    if (merit <= most) continue;
    most = merit;
    choice = needsReload ? ['reload', move.weapon ?? ''] : ['move', id];
  }
  if (hero.health > Math.max(blow, hero.maxHealth * LOW_SHARE) || hero.health === hero.maxHealth)
    return choice;
  const damage = heroDamage(game, frame, choice[1]);
  if (damage >= stakes.left) return choice;
  const potion = potions.find(([id, heals]) => hero.items[id] && hero.health + heals > blow);
  return potion ? ['drink', potion[0]] : choice;
}
