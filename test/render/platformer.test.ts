import { loadImage } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { findBundledCampaign } from '../../src/app/campaign-files.ts';
import { solutionPictures } from '../../src/cli/gallery/levels.ts';
import { galleryScenes } from '../../src/cli/gallery/scenes.ts';
import { start, view } from '../../src/game/engine.ts';
import type { Picture } from '../../src/game/kernel/picture.ts';
import { freshFrame } from '../../src/game/modes/platformer/frame.ts';
import { layoutOf } from '../../src/game/modes/platformer/layout.ts';
import type {
  Cell,
  PlatformerActor,
  PlatformerPicture,
} from '../../src/game/modes/platformer/picture-data.ts';
import { playMove } from '../../src/game/modes/platformer/playing.ts';
import { platformerArt, tableau } from '../../src/game/pictures/sprites.ts';
import { HEIGHT, WIDTH } from '../../src/render/canvas/frame.ts';
import { drawPicture, MAX_PICTURE_BYTES } from '../../src/render/draw.ts';
import { pictureProblems } from '../../src/render/problems.ts';

const hollow = findBundledCampaign('hollow');
const pibs = findBundledCampaign('pibs');
const [plain] = solutionPictures(hollow, hollow.about.start);
const SPOT: Cell = [5, 2];

function expectAllDifferent(pictures: Picture[]): void {
  expect(new Set(pictures.map((picture) => drawPicture(picture).toString('base64'))).size).toBe(
    pictures.length,
  );
}

function withTile(tile: PlatformerPicture['tiles'][0][0]): PlatformerPicture {
  return { ...plain, tiles: plain.tiles.with(SPOT[1], plain.tiles[SPOT[1]].with(SPOT[0], tile)) };
}

test.for([hollow, pibs])(
  'the gallery of $about.id draws every level and dialogue',
  { timeout: 60_000 },
  async (campaign) => {
    const scenes = galleryScenes(campaign);
    const names = scenes.flatMap((scene) => (scene.kind === 'stage' ? [scene.hud.level] : []));
    expect(new Set(names)).toEqual(new Set(Object.values(campaign.levels).map(({ name }) => name)));
    const dialogues = Object.values(campaign.dialogues);
    expect(scenes.filter(({ kind }) => kind === 'tableau')).toHaveLength(dialogues.length);
    expect(dialogues.filter((dialogue) => !dialogue.tableau)).toEqual([]);
    const drawn = scenes.slice(0, process.env.SOAK ? undefined : 12).map(drawPicture);
    expect(Math.max(...drawn.map(({ length }) => length))).toBeLessThanOrEqual(MAX_PICTURE_BYTES);
    for (const jpeg of drawn) expect(await loadImage(jpeg)).toMatchObject({ width: WIDTH, height: HEIGHT });
    expect(drawPicture(structuredClone(scenes[3])).equals(drawn[3])).toBe(true);
    expect(view(campaign, start(campaign, 1)).picture).toEqual(scenes[0]);
  },
);

test('each semester has its own backdrop, and Hollow one for each world', () => {
  const backdropsOf = ({ levels }: typeof pibs) =>
    new Set(Object.values(levels).map(({ picture }) => picture?.backdrop));
  expect(backdropsOf(pibs).size).toBe(6);
  expect(backdropsOf(hollow).size).toBe(4);
});

test('every kind of tile is drawn differently, as are a shut and an open exit', () => {
  const kinds = [
    'air',
    'solid',
    'falseWall',
    'platform',
    'ladder',
    'lava',
    'chute',
    'checkpoint',
    'point',
    'weapon',
    'secret',
    'gate',
    'exit',
  ] as const;
  // With a rival the panel does not show the exit, so only the tile can differ.
  const rival = { name: 'Rival', at: plain.hero.at, next: plain.hero.at, clicksLeft: 3 };
  const exits = [false, true].map((isExitOpen) => ({ ...withTile('exit'), rival, isExitOpen }));
  expectAllDifferent([...kinds.map(withTile), { ...plain, water: [SPOT] }, ...exits]);
});

test('all that a player must know changes the picture', () => {
  const actor = (more: Partial<PlatformerActor>): Partial<PlatformerPicture> => ({
    actors: [{ kind: 'monster', at: SPOT, facing: 'left', path: [], ...more }],
  });
  const changes: Partial<PlatformerPicture>[] = [
    {},
    { marks: [SPOT] },
    { trail: [SPOT, [6, 2]] },
    { shot: [SPOT] },
    { hurtAt: SPOT },
    { hurtAt: [30, 2] },
    { phase: 'paused' },
    { phase: 'won' },
    { hud: { ...plain.hud, lives: 1 } },
    { hud: { ...plain.hud, points: 1 } },
    ...['leap-left', 'jump-left', 'up', 'jump-right', 'leap-right'].map((move) => ({
      landings: [{ move, path: [], at: SPOT }],
    })),
    { landings: [{ move: 'up', path: [], at: SPOT, isHarmful: true }] },
    actor({}),
    actor({ path: [[4, 2]] }),
    actor({ path: [[4, 2]], isCharging: true }),
    actor({
      lane: [
        [3, 2],
        [7, 2],
      ],
    }),
    ...[1, 2, 3, 4].map((fuse) => actor({ kind: 'bomb', fuse })),
    ...[6, 7].map((x) => ({ rival: { name: 'Rival', at: SPOT, next: [x, 2] as Cell, clicksLeft: 3 } })),
    ...(['asleep', 'sweep', 'aim', 'rest', 'beaten'] as const).map((act) => ({
      boss: { name: 'Boss', hits: 0, of: 3, act },
    })),
  ];
  expectAllDifferent(changes.map((change) => ({ ...plain, ...change })));
});

test('a jump that goes nowhere has no button, and a harmful one is a warning even below the view', () => {
  const drawn = (...landings: PlatformerPicture['landings']): string =>
    drawPicture({ ...plain, landings }).toString('base64');
  const leap = { move: 'leap-right', path: [] };
  const pit: Cell = [5, plain.levelSize[1] - plain.origin[1]];
  expect(drawn({ ...leap, at: plain.hero.at })).toBe(drawn());
  expect(drawn({ ...leap, at: pit })).not.toBe(drawn({ ...leap, at: pit, isHarmful: true }));
});

test.for(['essay', 'report', 'thesis'] as const)('the %s itself changes with each of five hits', (paper) => {
  const scene = {
    kind: 'tableau' as const,
    alt: '',
    title: '',
    colour: '#3b82f6',
    art: { sprites: { boss: { paper } } },
  };
  expectAllDifferent(
    [0, 1, 2, 3, 4, 5].map((hits) => ({ ...scene, cast: [{ like: 'boss' }], progress: hits / 5 })),
  );
});

test('a race that restarts still shows where the hero was hurt', () => {
  const layout = layoutOf(hollow.levels['hot-foot']);
  const frame = freshFrame('hot-foot', layout);
  const turn = { campaign: hollow, state: { ...start(hollow, 1), frames: [frame] }, events: [] };
  playMove(turn, frame, 'leap-right');
  expect(frame.position.at).toBe(layout.start);
  expect(layout.tiles[frame.hurtAt ?? -1]).toBe('lava');
});

test('unknown icons and keys are reported', () => {
  expect([hollow, pibs].flatMap(pictureProblems)).toEqual([]);
  const broken = structuredClone(hollow);
  Object.assign(broken.about.stage ?? {}, { picture: { props: ['no-tree'] } });
  broken.levels['the-cake'].picture = { sprites: { bomb: { icon: 'no-candle' } } };
  broken.dialogues.cake.tableau?.cast.push({ icon: 'no-guest' });
  expect(pictureProblems(broken)).toEqual([
    'hollow: about.stage.picture: there is no icon called "no-tree"',
    'hollow: levels.the-cake.picture: there is no icon called "no-candle"',
    'hollow: dialogues.cake.tableau: there is no icon called "no-guest"',
  ]);
  for (const art of [
    { sky: 'blue' },
    { sprites: { dragon: 'wyvern' } },
    { sprites: { boss: { icon: 'ogre', paper: 'essay' } } },
  ])
    expect(platformerArt.safeParse(art).success).toBe(false);
  expect(tableau.safeParse({ shows: 'Nobody.', cast: [{ size: 90 }] }).success).toBe(false);
});
