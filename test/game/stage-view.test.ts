import { expect, test } from 'vitest';
import { readCampaignFolder } from '../../src/cli/content.ts';
import { solutionPictures } from '../../src/cli/gallery/levels.ts';
import { start } from '../../src/game/engine.ts';
import { boardOf } from '../../src/game/modes/stage/board.ts';
import { describeStage, MAX_ALT } from '../../src/game/modes/stage/describe.ts';
import { freshFrame } from '../../src/game/modes/stage/frame.ts';
import { Table } from '../support/game.ts';

const hollow = readCampaignFolder('campaigns/hollow');

function playing(id: string, ...moves: string[]): Table {
  const frames = [freshFrame(id, boardOf(hollow.levels[id]))];
  return new Table(hollow, { ...start(hollow, 1), frames }).play(...moves);
}

test('the alt text tells the marks, the landings and the fuses', () => {
  const alt = playing('hot-foot', 'rr', 'lr').view.picture?.alt;
  expect(alt).toContain('Marks: here; 1 right;');
  expect(alt).toContain('Jump right lands 2 right, on a mark.');
  expect(alt).toContain('Leap right lands 3 right and 1 down, in the lava.');
  expect(alt).toContain('Bomb: 1 right and 1 down, fuse 1.');
});

test('a crowded picture keeps its landings and fits Discord', () => {
  const [picture] = solutionPictures(hollow, 'barrel-hill');
  const actors = Array.from({ length: 20 }, () => picture.actors).flat();
  const alt = describeStage({ ...picture, actors }, (kind) => kind);
  expect(alt.length).toBeLessThanOrEqual(MAX_ALT);
  expect(alt).toContain('Leap right lands');
});

test('the view shows six tiles ahead and three above, where the level has them', () => {
  for (const { hero, origin, levelSize } of solutionPictures(hollow, 'barrel-hill')) {
    const [x, y] = hero.at;
    const [seen, all] =
      hero.facing === 'left' ? [x, origin[0] + x] : [11 - x, levelSize[0] - 1 - origin[0] - x];
    expect(seen).toBeGreaterThanOrEqual(Math.min(6, all));
    expect(y).toBeGreaterThanOrEqual(Math.min(3, origin[1] + y));
  }
});

test('a shot is called for only when it would land, and an unseen boss is pointed out', () => {
  expect(playing('the-caterer', 'wait', 'wait').text).toContain('is resting, out of range');
  const near = playing('the-caterer', 'rr', 'lr', 'lr', 'l');
  expect(near.text).toContain('Shoot now!');
  expect(near.play('sr', 'r', 'lr').text).toMatch(/Look \d+ left and \d+ up\./);
});

test('every race forgives ten wasted moves', () => {
  const races = Object.values(hollow.levels).filter(({ rival }) => rival);
  expect(races).toHaveLength(3);
  for (const race of races) expect(boardOf(race).limit - race.par).toBeGreaterThanOrEqual(10);
});
