import type { PlacedInteractable } from '../exploration/interactables.ts';
import { isSet } from '../kernel/conditions.ts';
import type { Game } from '../kernel/state.ts';
import { replyWithNews } from '../modes/dialogue/solver-replies.ts';
import { business } from '../modes/shop/solver.ts';
import { stepToCarry } from './packing.ts';

function isWorthTrying(game: Game, { thing, usedFlag }: PlacedInteractable): boolean {
  if (thing.goTo) return false;
  if (thing.shop) return business(game, thing.shop) !== undefined;
  if (thing.puzzle || (thing.talk && replyWithNews(game, thing.talk))) return true;
  const isOnlyATrap =
    thing.first.some(({ hurt }) => hurt) && !thing.first.some(({ give, flag }) => give ?? flag);
  return !isOnlyATrap && !isSet(game.state, usedFlag);
}

/** The id of the next choice worth making in a spot, going by its floor and its things. */
export function errandAt(game: Game, spot: string, things: PlacedInteractable[]): string | undefined {
  const [carry] = Object.keys(game.state.floors[spot] ?? {}).flatMap((id) => stepToCarry(game, id) ?? []);
  const thing = things.find((present) => isWorthTrying(game, present));
  return carry ?? (thing && `use:${thing.id}`);
}
