import { isSameSquare, placesIn, walksFrom } from '../../modes/overworld/squares.ts';
import type { Problem } from '../problems.ts';
import type { Area } from '../schema/areas.ts';
import type { Campaign } from '../schema/campaign.ts';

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
  for (const [id, area] of Object.entries(campaign.areas)) {
    const fault = mapFault(area);
    if (fault) yield { path: ['areas', id, 'map'], message: fault };
    else yield* checkPlaces(campaign, id);
  }
}
