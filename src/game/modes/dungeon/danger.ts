import { chanceToLand, foeOdds, harms, heroOdds, touchCost } from '../../combat/odds.ts';
import type { Monster, Move } from '../../combat/schema.ts';
import { knows, magazineOf } from '../../inventory/items.ts';
import { entry } from '../../kernel/campaign.ts';
import type { Game } from '../../kernel/state.ts';
import { tollOf } from '../../solve/rehearsal.ts';

/** The health that it takes, on average, to finish a foe with this much left. */
type Cost = (left: number) => number;

function costWith(game: Game, monster: Monster, moveId: string, whenDry: Cost): Cost {
  const { damage, weapon } = entry(game.campaign, 'moves', moveId);
  const { criticalFactor } = game.campaign.about;
  const [mine, theirs] = [heroOdds(game, moveId), foeOdds(game, monster)];
  const answer = (monster.damage * (chanceToLand(theirs) + theirs.critical * (criticalFactor - 1))) / 100;
  const [lands, critical] = [chanceToLand(mine) / 100, mine.critical / 100];
  const magazine = magazineOf(game, weapon);
  const blows = magazine?.ammo ? Math.round((magazine.loaded + magazine.spare) * lands) : Infinity;
  const onTrying = touchCost(game, moveId, monster) + (1 - lands) * answer;
  const known = new Map<number, number>();
  const cost = (left: number, blowsLeft: number): number => {
    if (left <= 0) return 0;
    if (blowsLeft === 0) return whenDry(left);
    const key = left + (blowsLeft === Infinity ? 0 : blowsLeft * (monster.health + 1));
    const remembered = known.get(key);
    if (remembered !== undefined) return remembered;
    const onLanding =
      (lands - critical) * after(left - damage, blowsLeft) +
      (critical && critical * after(left - damage * criticalFactor, blowsLeft));
    const total = (onTrying + onLanding) / lands;
    known.set(key, total);
    return total;
  };
  const after = (left: number, blowsLeft: number): number =>
    left > 0 ? answer + cost(left, blowsLeft - 1) : 0;
  return (left) => cost(left, blows);
}

export function movesAgainst(game: Game, monster: Monster): [string, Move][] {
  return Object.entries(game.campaign.moves).filter(
    ([id, move]) =>
      move.damage > 0 && knows(game, move) && harms(id, monster) && chanceToLand(heroOdds(game, id)) > 0,
  );
}

/** The health that a fight costs on average, if it is fought well; infinite if nothing held can win it. */
export function likelyCost(game: Game, monsterId: string): number {
  const monster = entry(game.campaign, 'monsters', monsterId);
  const usable = movesAgainst(game, monster);
  if (monster.trick && usable.length > 0) return tollOf(game, monsterId).usual;
  // When a gun runs dry, the fight goes on with whatever is next best.
  const withoutAmmo = usable.filter(([, { weapon }]) => !magazineOf(game, weapon)?.ammo);
  const byHand = withoutAmmo.map(([id]) => costWith(game, monster, id, () => Infinity));
  const whenDry: Cost = (left) => Math.min(...byHand.map((cost) => cost(left)));
  return Math.min(...usable.map(([id]) => costWith(game, monster, id, whenDry)(monster.health)));
}
