import type { Campaign } from '../../game/kernel/campaign.ts';
import type { Picture } from '../../game/kernel/picture.ts';
import { dialoguePicture } from '../../game/modes/dialogue/picture.ts';
import { squarePicture } from '../../game/modes/overworld/picture.ts';
import type { Area } from '../../game/modes/overworld/schema.ts';
import { placeAt, placesIn, type Square, terrainAt, whyBlocked } from '../../game/modes/overworld/squares.ts';
import { withPerson } from '../../game/pictures/vista.ts';

const SAMPLES_PER_TERRAIN = 2;

function emptySquares(campaign: Campaign, id: string, area: Area): Square[] {
  return area.map
    .flatMap((line, row) => [...line].map((_, column): Square => [column + 1, row + 1]))
    .filter((square) => !whyBlocked(area, square) && !placeAt(campaign, id, square));
}

/** A square of the first area that raises this monster, or else the place whose dialogue fights it. */
export function hauntOf(campaign: Campaign, monsterId: string): Picture | undefined {
  for (const [id, area] of Object.entries(campaign.areas)) {
    const index = area.enemies.findIndex(({ monster }) => monster === monsterId);
    const square = index >= 0 && emptySquares(campaign, id, area)[index];
    if (square) return squarePicture(campaign, id, square);
  }
  const places = Object.values(campaign.places);
  const lair =
    places.find(({ meet, things }) =>
      [meet, ...Object.values(things)].some((opener) =>
        Object.values(campaign.dialogues[opener?.talk ?? '']?.options ?? {}).some(
          ({ fight }) => fight === monsterId,
        ),
      ),
    ) ?? places.at(-1);
  return lair && squarePicture(campaign, lair.area, lair.at);
}

/** Each area's places and terrains, then the people and dialogues that those do not show. */
export function journeyScenes(campaign: Campaign): (Picture | undefined)[] {
  const squares = Object.entries(campaign.areas).flatMap(([id, area]) => {
    const empty = emptySquares(campaign, id, area);
    const samples = Object.values(area.terrain).flatMap((terrain) =>
      empty.filter((square) => terrainAt(area, square) === terrain).slice(0, SAMPLES_PER_TERRAIN),
    );
    return [...placesIn(campaign, id).map(([, { at }]) => at), ...samples].map((square) =>
      squarePicture(campaign, id, square),
    );
  });
  const [first] = squares;
  if (!first) return [];
  const shown = new Set(Object.values(campaign.places).map(({ person }) => person));
  const hails = new Set(
    Object.values(campaign.areas).flatMap(({ enemies }) => enemies.map(({ talk }) => talk)),
  );
  return [
    ...squares,
    ...Object.entries(campaign.people)
      .filter(([id, { picture }]) => picture && !shown.has(id))
      .map(([id]) => withPerson(campaign, first, id)),
    ...Object.entries(campaign.dialogues)
      .filter(([id, { picture }]) => picture || hails.has(id))
      .map(([id]) => dialoguePicture(campaign, id, first)),
  ];
}
