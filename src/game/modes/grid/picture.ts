import type { Area } from '../../campaign/schema/areas.ts';
import type { Figure, Scenery } from '../../campaign/schema/art.ts';
import { type Campaign, entry } from '../../campaign/schema/campaign.ts';
import type { Picture } from '../../kernel/picture.ts';
import { vista, withPerson } from '../../kernel/vista.ts';
import { placeAt, type Square, squareText, terrainAt } from './squares.ts';

const LIGHT_PLACES = [330, 640, 420, 560, 490];
const SUBJECT_PLACES = [600, 440, 540, 400, 640];

/** A step in any direction changes the choice, if there are two or more. */
function turnOf<T>(choices: T[], [column, row]: Square): T {
  return choices[(column + row * (choices.length > 2 ? 2 : 1)) % choices.length] as T;
}

function countryside(area: Area, square: Square): Scenery | undefined {
  if (!area.picture) return undefined;
  const {
    lights,
    subjects,
    props = [],
    palette: _,
    ...shared
  } = { ...area.picture, ...terrainAt(area, square)?.picture };
  const [column, row] = square;
  const x = turnOf(SUBJECT_PLACES, square);
  const prop: Figure[] =
    props.length > 0 ? [{ at: [x > 500 ? 370 : 690, 376], size: 64, ...turnOf(props, [row, column]) }] : [];
  return {
    ...shared,
    light: turnOf(lights, [row, column]),
    lightAt: turnOf(LIGHT_PLACES, [row, column]),
    subject: { at: [x, 325 + (column % 3) * 7], flip: row % 2 === 0, ...turnOf(subjects, square) },
    props: prop,
  };
}

export function squarePicture(campaign: Campaign, areaId: string, square: Square): Picture | undefined {
  const area = entry(campaign, 'areas', areaId);
  const [, place] = placeAt(campaign, areaId, square) ?? [];
  const scenery = place?.picture ?? countryside(area, square);
  if (!scenery) return undefined;
  const picture = vista({
    title: area.name,
    caption: `${(place ?? terrainAt(area, square))?.name} · ${squareText(square)}`,
    setting: {
      scenery,
      palette: scenery.palette ?? area.picture?.palette ?? area.colour,
      hero: campaign.about.picture?.hero,
      seed: squareText(square),
    },
  });
  return withPerson(campaign, picture, place?.person);
}
