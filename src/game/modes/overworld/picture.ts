import { type Campaign, entry } from '../../kernel/campaign.ts';
import type { Picture } from '../../kernel/picture.ts';
import { settingFor } from '../../pictures/place.ts';
import type { Figure, Scenery } from '../../pictures/schema.ts';
import { vista, withPerson } from '../../pictures/vista.ts';
import type { Area } from './schema.ts';
import { placeAt, type Square, squareText, terrainAt, variantAt } from './squares.ts';

const LIGHT_PLACES = [330, 640, 420, 560, 490];
const SUBJECT_PLACES = [600, 440, 540, 400, 640];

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
  const x = variantAt(SUBJECT_PLACES, square);
  const prop: Figure[] =
    props.length > 0
      ? [{ at: [x > 500 ? 370 : 690, 376], size: 64, ...variantAt(props, [row, column]) }]
      : [];
  return {
    ...shared,
    light: variantAt(lights, [row, column]),
    lightAt: variantAt(LIGHT_PLACES, [row, column]),
    subject: { at: [x, 325 + (column % 3) * 7], flip: row % 2 === 0, ...variantAt(subjects, square) },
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
      ...settingFor(campaign, scenery, area.picture?.palette ?? area.colour),
      seed: squareText(square),
    },
  });
  return withPerson(campaign, picture, place?.person);
}
