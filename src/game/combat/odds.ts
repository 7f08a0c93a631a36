import { heldItems } from '../inventory/items.ts';
import type { OddsShift } from '../inventory/schema.ts';
import { entry } from '../kernel/campaign.ts';
import type { BlowResult } from '../kernel/events.ts';
import type { Game } from '../kernel/state.ts';
import type { Monster, Odds } from './schema.ts';

function shifted(odds: Odds, shifts: OddsShift[]): Odds {
  let unclaimed = 100 - odds.idle;
  const claim = (key: keyof OddsShift): number => {
    // What can never be blocked stays so, whatever is in the bag.
    const wanted = odds[key] === 0 ? 0 : shifts.reduce((sum, shift) => sum + shift[key], odds[key]);
    const claimed = Math.min(Math.max(wanted, 0), unclaimed);
    unclaimed -= claimed;
    return claimed;
  };
  return { idle: odds.idle, critical: claim('critical'), miss: claim('miss'), blocked: claim('blocked') };
}

export function heroOdds(game: Game, moveId: string): Odds {
  const shifts = heldItems(game).flatMap(({ item }) =>
    item.kind === 'charm' && item.attack && (item.moves?.includes(moveId) ?? true) ? [item.attack] : [],
  );
  return shifted(entry(game.campaign, 'moves', moveId).odds, shifts);
}

export function foeOdds(game: Game, monster: Monster): Odds {
  const shifts = heldItems(game).flatMap(({ item }) =>
    item.kind === 'charm' && item.guard ? [item.guard] : [],
  );
  return shifted(monster.odds, shifts);
}

/** The chance in percent of doing any damage. */
export function chanceToLand({ miss, blocked, idle }: Odds): number {
  return 100 - miss - blocked - idle;
}

/** What a roll from 0 to 99 comes to. */
export function resultOf(rolled: number, { critical, miss, blocked, idle }: Odds): BlowResult {
  if (rolled < critical) return 'critical';
  if (rolled < critical + miss) return 'miss';
  if (rolled < critical + miss + blocked) return 'blocked';
  return rolled < critical + miss + blocked + idle ? 'idle' : 'hit';
}

export function harms(moveId: string, monster: Monster): boolean {
  return monster.onlyHarmedBy?.moves.includes(moveId) ?? true;
}

export function touchCost({ campaign }: Game, moveId: string, monster: Monster): number {
  return monster.hurtsToTouch && entry(campaign, 'moves', moveId).reach === 'touch'
    ? monster.hurtsToTouch.damage
    : 0;
}
