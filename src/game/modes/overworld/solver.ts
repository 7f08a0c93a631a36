import { interactablesAmong } from '../../exploration/interactables.ts';
import { heldItems } from '../../inventory/items.ts';
import type { Choice } from '../../kernel/choice.ts';
import { isSet } from '../../kernel/conditions.ts';
import type { Game } from '../../kernel/state.ts';
import { errandAt } from '../../solve/errands.ts';
import { best, bestCure, weaponStrength } from '../../solve/packing.ts';
import { replyThatLeadsOn } from '../dialogue/solver-replies.ts';
import type { AreaFrame, Place } from './schema.ts';
import { placeAt, walksFrom } from './squares.ts';

const DRINK_BELOW = 0.4;

type Purpose = (game: Game, placeId: string, place: Place) => string | undefined;

const errand: Purpose = (game, placeId, place) =>
  isSet(game.state, `seen:${placeId}`)
    ? errandAt(game, `${place.area}@${place.at}`, interactablesAmong(game.state, placeId, place.things))
    : 'arrive';

const departure: Purpose = (game, placeId, place) => {
  const way = interactablesAmong(game.state, placeId, place.things).find(
    ({ thing: { goTo, talk } }) =>
      (goTo && !isSet(game.state, `seen:${goTo}`)) || (talk && replyThatLeadsOn(game, talk)),
  );
  return way && `use:${way.id}`;
};

/** The next choice toward the nearest place of this area that serves the purpose. */
function stepFor(game: Game, purpose: Purpose): string | undefined {
  const frame = game.state.frames[0] as AreaFrame;
  for (const { to, first } of walksFrom(game.campaign, frame.id, frame.at)) {
    const [placeId, place] = placeAt(game.campaign, frame.id, to) ?? [];
    const there = placeId && place && purpose(game, placeId, place);
    if (!there) continue;
    if (!first) return there;
    return isSet(game.state, `seen:${placeId}`) ? `travel:${placeId}` : `go:${first}`;
  }
  return undefined;
}

export function isDoneWithArea(game: Game): boolean {
  return stepFor(game, errand) === undefined;
}

export function travel(game: Game, open: Choice[]): string | undefined {
  const { health, maxHealth, wielded } = game.state.hero;
  const weapon = best(heldItems(game), ({ id }) => weaponStrength(game, id));
  if (weapon && weaponStrength(game, weapon.id) > weaponStrength(game, wielded)) return `wield:${weapon.id}`;
  const potion = bestCure(game, open);
  if (health < maxHealth * DRINK_BELOW && potion) return potion.id;
  return stepFor(game, errand) ?? stepFor(game, departure);
}
