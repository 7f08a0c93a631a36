import { reachThrough } from '../../exploration/interactables.ts';
import { type Campaign, entry } from '../../kernel/campaign.ts';
import type { Problem, Reach } from '../../kernel/checks.ts';
import { checkInteractables } from '../../words/labels.ts';
import type { Area } from './schema.ts';
import { isSameSquare, placesIn, walksFrom } from './squares.ts';

const SIDE = { least: 5, most: 9 };
const MOST_PLACES = 7;

function mapFault({ map, terrain }: Area): string | undefined {
  const width = map[0]?.length ?? 0;
  for (const [row, squares] of map.entries()) {
    if (squares.length !== width)
      return `row ${row + 1} has ${squares.length} squares, and the first has ${width}`;
    const column = [...squares].findIndex((square) => !terrain[square]);
    if (column >= 0)
      return `row ${row + 1}, column ${column + 1}: "${squares[column]}" is no terrain of this area`;
  }
  const fits = [width, map.length].every((side) => side >= SIDE.least && side <= SIDE.most);
  return fits ? undefined : `each side is from ${SIDE.least} to ${SIDE.most} squares`;
}

function* checkPlaces(campaign: Campaign, areaId: string): Generator<Problem> {
  const places = placesIn(campaign, areaId);
  if (places.length > MOST_PLACES)
    yield { path: ['areas', areaId], message: `at most ${MOST_PLACES} places fit` };
  for (const [id, { at }] of places) {
    const path = ['places', id, 'at'];
    const reached = (from: typeof at, to: typeof at): boolean =>
      walksFrom(campaign, areaId, from).some((walk, index) => index > 0 && isSameSquare(walk.to, to));
    const others = places.filter(([otherId]) => otherId !== id);
    if (others.some(([, other]) => isSameSquare(other.at, at)))
      yield { path, message: 'another place is here too' };
    else if (others[0] && !reached(others[0][1].at, at))
      yield { path, message: `there is no way here from "${others[0][0]}"` };
  }
}

export function* checkAreas(campaign: Campaign): Generator<Problem> {
  yield* checkInteractables(campaign, 'places');
  if (campaign.about.goals.at(-1)?.until)
    yield { path: ['about', 'goals'], message: 'the last goal has no "until"' };
  for (const [id, area] of Object.entries(campaign.areas)) {
    const fault = mapFault(area);
    if (fault) yield { path: ['areas', id, 'map'], message: fault };
    else yield* checkPlaces(campaign, id);
  }
}

export function reachPlaces(reach: Reach, campaign: Campaign): void {
  for (const { area, items, first, things, meet, person } of reach.entries('places')) {
    const places = placesIn(campaign, area).map(([id]) => id);
    reach.add({ places, people: person, items: Object.keys(items) });
    reachThrough(reach, Object.values(things));
    reach.apply(first);
    if (reach.allows(meet?.when)) reach.add({ dialogues: meet?.talk });
    for (const { monster, talk } of entry(campaign, 'areas', area).enemies)
      reach.add(talk ? { dialogues: talk } : { monsters: monster });
  }
}
