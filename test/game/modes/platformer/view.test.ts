import { expect, test } from 'vitest';
import { readCampaignFolder } from '../../../../src/app/campaign-files.ts';
import { solutionPictures } from '../../../../src/cli/gallery/levels.ts';
import { start, view } from '../../../../src/game/engine.ts';
import { LEGEND } from '../../../../src/game/modes/platformer/choices.ts';
import { describeLevel, MAX_ALT } from '../../../../src/game/modes/platformer/describe.ts';
import { freshFrame } from '../../../../src/game/modes/platformer/frame.ts';
import { PHONE, rowsOnPhone } from '../../../../src/game/modes/platformer/guide.ts';
import { layoutOf } from '../../../../src/game/modes/platformer/layout.ts';
import { walkthrough } from '../../../../src/game/solve/walkthrough.ts';
import { Table } from '../../../support/game.ts';

const hollow = readCampaignFolder('campaigns/hollow');

const UNDER_THE_CHEF = ['rr', 'lr', 'r', 'lr'];

function playing(id: string, ...moves: string[]): Table {
  const frames = [freshFrame(id, layoutOf(hollow.levels[id]))];
  return new Table(hollow, { ...start(hollow, 1), frames }).play(...moves);
}

test('the alt text tells the marks, the landings and the fuses', () => {
  const alt = playing('hot-foot', 'rr', 'lr').view.picture?.alt;
  expect(alt).toContain('Marks: here; 1 right;');
  expect(alt).toContain('Jump right lands 2 right, on a mark, hurts.');
  expect(alt).toContain('Leap right lands 3 right and 1 down, in the lava, hurts.');
  expect(alt).toContain('Bomb: 1 right and 1 down, fuse 1.');
});

test('a crowded picture keeps its landings and fits Discord', () => {
  const [picture] = solutionPictures(hollow, 'barrel-hill');
  const actors = Array.from({ length: 20 }, () => picture.actors).flat();
  const alt = describeLevel({ ...picture, actors }, (kind) => kind);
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
  expect(playing('the-caterer', 'wait').text).toMatch(/is about to lob.*open\.$/);
  const near = playing('the-caterer', ...UNDER_THE_CHEF);
  expect(near.text).toContain('Shoot now!');
  expect(near.play('sr', 'lr').text).toMatch(/Look \d+ left and \d+ up\./);
});

test('every race forgives ten wasted moves', () => {
  const races = Object.values(hollow.levels).filter(({ rival }) => rival);
  expect(races).toHaveLength(3);
  for (const race of races) expect(layoutOf(race).limit - race.par).toBeGreaterThanOrEqual(10);
});

test('a jump that would hurt is marked so without a hint, and no other is', () => {
  const harmful = (table: Table): string[] => {
    const { picture } = table.view;
    const landings = picture?.kind === 'stage' ? picture.landings : [];
    return landings.filter(({ isHarmful }) => isHarmful).map(({ move }) => move);
  };
  expect(harmful(playing('hot-foot'))).not.toContain('leap-left');
  expect(harmful(playing('hot-foot', 'rr', 'lr'))).toContain('leap-right');
  const nearBoss = playing('the-caterer', ...UNDER_THE_CHEF, 'wait', 'l');
  expect(nearBoss.view.picture?.alt).toMatch(/on the [\w ]+, hurts/);
  expect(harmful(nearBoss)).not.toEqual([]);
});

test('the legend shows until the first click, and after that in Pause', () => {
  expect(playing('hot-foot').text).toContain(LEGEND);
  expect(playing('hot-foot', 'wait').text).not.toContain(LEGEND);
  expect(playing('hot-foot', 'wait', 'pause').text).toContain(LEGEND);
});

test.each(['pibs', 'hollow'])('every screen of a win of %s leaves a phone room for the pad', (id) => {
  const campaign = readCampaignFolder(`campaigns/${id}`);
  const lessons = Object.values(campaign.levels).flatMap(({ teach }) => teach);
  expect(lessons.filter((lesson) => rowsOnPhone([lesson]) > 3)).toEqual([]);
  const turns = walkthrough(campaign, start(campaign, 1)) ?? expect.fail();
  const tall = turns
    .map(({ state, events }) => view(campaign, state, events))
    .filter(({ choices }) => choices[0]?.group === 'pad')
    .map(({ body, after, guide }) => [...body, ...after, ...guide])
    .filter((lines) => rowsOnPhone(lines) > PHONE.rows);
  expect(tall).toEqual([]);
});
