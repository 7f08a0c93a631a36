import { entry } from '../campaign/schema/campaign.ts';
import { type Choice, partsOf } from '../kernel/choice.ts';
import { type Game, topFrame } from '../kernel/state.ts';
import { type BattleFrame, foeHealth } from '../modes/battle/mode.ts';
import { chanceToLand, harms, heroOdds, touchCost } from '../modes/battle/odds.ts';

/** The damage that a move does on average, counting none beyond what the foe has left. */
export function expectedDamage(game: Game, moveId: string, foeLeft = Number.POSITIVE_INFINITY): number {
  const { damage } = entry(game.campaign, 'moves', moveId);
  const odds = heroOdds(game, moveId);
  const critical = Math.min(foeLeft, damage * game.campaign.about.criticalFactor);
  return (Math.min(foeLeft, damage) * (chanceToLand(odds) - odds.critical) + critical * odds.critical) / 100;
}

export function healingOf({ campaign }: Game, choice: Choice): number {
  const [verb, id] = partsOf(choice.id);
  const item = verb === 'drink' ? entry(campaign, 'items', id) : undefined;
  return item?.kind === 'potion' ? item.heals : 0;
}

export function best<Option>(options: Option[], merit: (option: Option) => number): Option | undefined {
  return options.toSorted((a, b) => merit(b) - merit(a))[0];
}

export function fight(game: Game, open: Choice[]): Choice | undefined {
  const frame = topFrame(game.state) as BattleFrame;
  const monster = entry(game.campaign, 'monsters', frame.id);
  const { health, maxHealth, items } = game.state.hero;
  const left = foeHealth(game, frame);
  const merit = (moveId: string): number =>
    (harms(moveId, monster) ? expectedDamage(game, moveId, left) : 0) - touchCost(game, moveId, monster);

  const attacks = open.filter(({ id }) => partsOf(id)[0] === 'move');
  const attack = best(attacks, ({ id }) => merit(partsOf(id)[1]));
  if (!attack) return open[0];
  const attackId = partsOf(attack.id)[1];
  if (harms(attackId, monster) && entry(game.campaign, 'moves', attackId).damage >= left) return attack;

  const potion = best(open, (choice) => healingOf(game, choice));
  const isLow = health <= Math.max(maxHealth / 4, monster.damage);
  if (isLow && potion && healingOf(game, potion) > monster.damage) return potion;

  // A better move that is not on offer has an empty magazine.
  const better = Object.entries(game.campaign.moves).find(
    ([id, { weapon }]) => weapon in items && merit(id) > merit(attackId) && left > 2 * merit(attackId),
  );
  return open.find(({ id }) => id === `reload:${better?.[1].weapon}`) ?? attack;
}
