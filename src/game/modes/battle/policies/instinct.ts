import { healthInReach } from '../../../combat/fight.ts';
import { chanceToLand } from '../../../combat/odds.ts';
import type { Move } from '../../../combat/schema.ts';
import { knows, magazineOf } from '../../../inventory/items.ts';
import type { Game } from '../../../kernel/state.ts';
import { whyNot } from '../choices.ts';
import type { BattleFrame } from '../frame.ts';
import {
  foeDamage,
  foeHealth,
  foeOddsNow,
  heroDamage,
  heroOddsNow,
  recoilOf,
  wouldCancel,
  wouldPrime,
  wouldShatter,
} from '../frame.ts';

/** The hero's moves and potions, listed once for all the trials of a turn. */
export interface Kit {
  moves: [id: string, move: Move][];
  /** The strongest first. */
  potions: [id: string, heals: number][];
}

export type Step = [verb: string, object: string];

/** A point of health spared, in points of damage dealt. */
const HEALTH_WORTH = 1;
const LOW_SHARE = 0.25;

/** A quick judgement of one turn alone. It plays out the rest of an imagined fight. */
export function instinct(game: Game, frame: BattleFrame, { moves, potions }: Kit): Step {
  const { hero } = game.state;
  const factor = game.campaign.about.criticalFactor;
  const blow = frame.tactics?.isCancelled ? 0 : foeDamage(game, frame);
  const threat =
    ((blow * chanceToLand(foeOddsNow(game, frame))) / 100) * (blow >= hero.health ? 3 : HEALTH_WORTH);
  const shield = frame.tactics?.foeShield ?? 0;
  const [left, reach] = [foeHealth(game, frame) + shield, healthInReach(game, frame) + shield];
  let [choice, most, isSafe]: [Step, number, boolean] = [['wait', ''], -Infinity, false];
  let strongest = 0;

  // The strongest tend to be listed last, and what a critical is worth depends on them.
  for (let index = moves.length - 1; index >= 0; index--) {
    const [id, move] = moves[index] as Kit['moves'][number];
    if (!knows(game, move)) continue;
    strongest = Math.max(strongest, move.damage);
    let [step, merit, spares]: [Step, number, boolean] = [['move', id], 0, false];
    const magazine = magazineOf(game, move.weapon);
    if (magazine?.loaded === 0 && magazine.spare > 0) {
      [step, merit] = [['reload', move.weapon ?? ''], Math.min(move.damage, left) / 3];
    } else if (whyNot(game, frame, id, move)) continue;
    else if (move.damage === 0) {
      const guarded = foeDamage(game, frame, move);
      merit =
        (blow > 0 ? threat * (1 - guarded / blow) : 0) +
        Math.min(move.heals, hero.maxHealth - hero.health) / 2;
    } else {
      const damage = heroDamage(game, frame, id);
      const odds = heroOddsNow(game, frame, id);
      const extra = damage === 0 ? 0 : wouldShatter(game, frame, id) ? shield : 0;
      const later = damage > 0 && wouldPrime(game, frame, id) ? Math.min(left, strongest * factor) * 0.55 : 0;
      const worth = (hit: number): number =>
        Math.min(hit + extra, reach) +
        later +
        (hit + extra >= left ? threat + strongest : wouldCancel(game, frame, id, hit) ? threat : 0);
      merit =
        (worth(damage) * (chanceToLand(odds) - odds.critical) + worth(damage * factor) * odds.critical) /
          100 -
        recoilOf(game, frame, id);
      spares = damage >= left || wouldCancel(game, frame, id, damage);
    }
    if (merit > most) [choice, most, isSafe] = [step, merit, spares];
  }
  if (isSafe || hero.health > Math.max(blow, hero.maxHealth * LOW_SHARE)) return choice;
  const potion = potions.find(([id, heals]) => hero.items[id] && hero.health + heals > blow);
  return potion && hero.health < hero.maxHealth ? ['drink', potion[0]] : choice;
}
