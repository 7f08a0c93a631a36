import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { expect, onTestFinished, test, vi } from 'vitest';
import { findBundledCampaign } from '../../src/app/campaign-files.ts';
import { Camera, tileSize } from '../../src/arcade/page/draw/camera.ts';
import { LevelPainter } from '../../src/arcade/page/draw/level-painter.ts';
import { gallery } from '../../src/cli/gallery/index.ts';
import { createActor } from '../../src/game/arcade/actors/create.ts';
import { arcadeLevels } from '../../src/game/arcade/content/levels.ts';
import { CELL } from '../../src/game/arcade/level.ts';
import { parseLog } from '../../src/game/arcade/log.ts';
import { startLevel, tick } from '../../src/game/arcade/tick.ts';
import { TILE } from '../../src/game/arcade/units.ts';
import { iconsFor } from '../../src/render/icons/icon-data.ts';

const SCREENS = [
  [1280, 720],
  [1024, 768],
  [768, 800],
  [844, 390],
  [390, 560],
];
const runs = ['pibs', 'hollow'].map(findBundledCampaign).flatMap((campaign) =>
  arcadeLevels(campaign).map((level) => ({
    level,
    keys: parseLog(campaign.arcadeLogs[level.id].win).keys,
  })),
);
const { level } = runs[0];
const start = startLevel(level);

function frameOf(state, options = {}, previous = state, fraction = 1) {
  const canvas = createCanvas(320, 200);
  const painter = new LevelPainter(canvas.getContext('2d'), level, {
    width: 320,
    height: 200,
    pixelRatio: 1,
  });
  painter.draw(previous, state, fraction, options);
  return canvas.data().toString('base64');
}

test('on every screen the camera keeps the hero in sight, and shows each landing before the hero is on it', () => {
  const faults = [];
  for (const { level, keys } of runs) {
    const states = [startLevel(level)];
    for (const held of keys) states.push(tick(level, states.at(-1), held));
    for (const [width, height] of SCREENS) {
      const tile = tileSize(width, height, 1);
      const span = { columns: width / tile, rows: height / tile };
      const camera = new Camera();
      const bottoms = [];
      for (const state of states) {
        const seconds = state.tick / 60;
        camera.follow({ level, previous: state, state, fraction: 1, seconds, reducedMotion: false }, span);
        bottoms.push(camera.top + span.rows);
        const [x, y] = [state.hero.x / TILE - camera.left, state.hero.y / TILE - camera.top];
        const fault = (what) => faults.push(`${level.id} ${width}x${height} tick ${state.tick}: ${what}`);
        if (x < 0 || x > span.columns || y < 0.8 || y > span.rows) fault('out of sight');
        const hasLanded = state.events.some(({ type }) => type === 'land');
        if (hasLanded && bottoms.at(-15) < state.hero.y / TILE) fault('blind');
      }
    }
  }
  expect(faults.slice(0, 10)).toEqual([]);
});

test('at the edge of a drop the camera looks down to its floor', () => {
  const [width, height] = [40, 40];
  const bottomAbove = (floor) => {
    const cells = Array.from({ length: width * height }, (_, spot) =>
      spot >= (spot % width > 10 ? floor : 15) * width ? CELL.solid : 0,
    );
    const state = {
      ...start,
      boss: undefined,
      hero: { ...start.hero, x: 9.5 * TILE, y: 15 * TILE, facing: 1 },
    };
    const camera = new Camera();
    const moment = {
      level: { ...level, width, height, cells },
      previous: state,
      state,
      fraction: 1,
      seconds: 0,
    };
    camera.follow(moment, { columns: 23, rows: 13 });
    return camera.top + 13;
  };
  expect(bottomAbove(15)).toBeLessThan(22);
  expect(bottomAbove(22)).toBeGreaterThan(22);
});

test('a frame between two ticks, a ghost and a wind-up each show', () => {
  const moved = { ...start, hero: { ...start.hero, x: start.hero.x + TILE } };
  const monster = createActor(900, 'monster', { ...start.hero, x: start.hero.x + 3 * TILE }, -1);
  const frames = [
    frameOf(moved, {}, start, 0.5),
    frameOf(moved, {}, moved, 0.5),
    frameOf(moved, { ghosts: [{ ...start.hero, name: 'Best' }] }, moved, 0.5),
    frameOf({ ...start, actors: [monster] }),
    frameOf({ ...start, actors: [{ ...monster, mode: 'windUp' }] }),
  ];
  expect(new Set(frames).size).toBe(frames.length);
});

test('reduced motion takes the shake and the flash out of harm', () => {
  const calm = { ...start, tick: 1 };
  // Far away, so that its sparks are out of sight.
  const hurt = { ...calm, events: [{ type: 'hurt', x: 100 * TILE, y: 0 }] };
  expect(frameOf(hurt) === frameOf(calm)).toBe(false);
  expect(frameOf(hurt, { reducedMotion: true }) === frameOf(calm, { reducedMotion: true })).toBe(true);
});

test('a page is sent the icons that its art names, and the usual ones', () => {
  const icons = iconsFor([{ art: { props: ['anchor'], sprites: { boss: { icon: 'gorilla' } } } }]);
  expect(Object.keys(icons)).toEqual(
    expect.arrayContaining(['anchor', 'gorilla', 'bat', 'barrel', 'palm-tree']),
  );
  expect(icons).not.toHaveProperty('wyvern');
});

test('the gallery draws an arcade level, and names a level or a size that it does not know', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'gatebound-'));
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  onTestFinished(() => {
    log.mockRestore();
    rmSync(folder, { recursive: true });
  });
  const file = join(folder, 'sheet.jpg');
  await gallery('pibs', file, { arcade: level.id, size: '400 X 200' });
  expect(await loadImage(readFileSync(file))).toMatchObject({ width: 1920, height: 4 * 320 });
  await expect(gallery('pibs', file, { arcade: 'nowhere', size: '400x200' })).rejects.toThrow(level.id);
  await expect(gallery('pibs', file, { arcade: level.id, size: 'big' })).rejects.toThrow('is not a size');
});
