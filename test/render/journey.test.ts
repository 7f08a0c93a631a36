import { expect, test } from 'vitest';
import { findBundledCampaign } from '../../src/app/campaign-files.ts';
import { galleryScenes } from '../../src/cli/gallery/scenes.ts';
import { start, view } from '../../src/game/engine.ts';
import { dialoguePicture } from '../../src/game/modes/dialogue/picture.ts';
import { squarePicture } from '../../src/game/modes/overworld/picture.ts';
import {
  beside,
  HEADINGS,
  type Square,
  walksFrom,
  whyBlocked,
} from '../../src/game/modes/overworld/squares.ts';
import type { VistaPicture } from '../../src/game/pictures/vista.ts';
import { drawPicture, MAX_PICTURE_BYTES } from '../../src/render/draw.ts';
import { pictureProblems } from '../../src/render/problems.ts';

const campaign = findBundledCampaign('keepers');
const home = campaign.places[campaign.about.start];
const pictureAt = (area: string, square: Square) => squarePicture(campaign, area, square) as VistaPicture;
const spokenOf = (id: string) => dialoguePicture(campaign, id, pictureAt(home.area, home.at)) as VistaPicture;

test('every area, terrain, place, person, monster, move and ending has a picture', () => {
  const { areas, places, people, monsters, moves, dialogues } = campaign;
  const owners = [
    ...[areas, places, people, monsters, moves].flatMap((group) =>
      Object.entries<{ picture?: unknown }>(group),
    ),
    ...Object.values(areas).flatMap(({ terrain }) =>
      Object.values(terrain)
        .filter(({ blocked }) => !blocked)
        .map((kind) => [kind.name, kind] as const),
    ),
    ...Object.entries(dialogues).filter(([, { ending }]) => ending),
  ];
  expect(owners.filter(([, { picture }]) => !picture).map(([id]) => id)).toEqual([]);
  expect(view(campaign, start(campaign, 1), []).picture?.kind).toBe('vista');
});

test('no square has the scenery of its neighbour', () => {
  for (const [id, area] of Object.entries(campaign.areas)) {
    const from = Object.values(campaign.places).find((place) => place.area === id)?.at as Square;
    for (const { to } of walksFrom(campaign, id, from)) {
      for (const next of HEADINGS.map((way) => beside(to, way)).filter((at) => !whyBlocked(area, at))) {
        expect(pictureAt(id, next).setting.scenery).not.toEqual(pictureAt(id, to).setting.scenery);
      }
    }
  }
});

test('no two people are cut alike, and each is shown when they speak', () => {
  const cuts = Object.values(campaign.people).map(({ picture }) =>
    JSON.stringify(picture?.profiles ?? picture?.emblem),
  );
  expect(new Set(cuts).size).toBe(cuts.length);
  for (const [id, { person }] of Object.entries(campaign.dialogues)) {
    if (person) expect(spokenOf(id).alt).toContain(campaign.people[person].name);
  }
});

test('an enemy who talks first is seen', () => {
  for (const { monster, talk } of Object.values(campaign.areas).flatMap(({ enemies }) => enemies)) {
    if (talk) expect(spokenOf(talk).foe).toEqual(campaign.monsters[monster].picture);
  }
});

test('the gallery draws small pictures with alt text, the same each time', { timeout: 120_000 }, () => {
  const scenes = galleryScenes(campaign);
  expect(scenes.filter(({ kind }) => kind === 'battle')).toHaveLength(Object.keys(campaign.monsters).length);
  const drawn = scenes.map(drawPicture);
  expect(Math.max(...drawn.map(({ length }) => length))).toBeLessThanOrEqual(MAX_PICTURE_BYTES);
  expect(drawPicture(structuredClone(scenes[0])).equals(drawn[0])).toBe(true);
  for (const { alt } of scenes) expect(alt).toMatch(/^\w.{20,1000}\.$/);
});

test('an unknown icon is reported with its area or person', () => {
  expect(pictureProblems(campaign)).toEqual([]);
  const broken = structuredClone(campaign);
  broken.areas[home.area].picture?.subjects.push({ icon: 'no-ship' });
  broken.people.stranger = { name: 'A stranger', picture: { emblem: { icon: 'no-face' } } };
  expect(pictureProblems(broken)).toEqual([
    `keepers: areas.${home.area}.picture: there is no icon called "no-ship"`,
    'keepers: people.stranger.picture: there is no icon called "no-face"',
  ]);
});
