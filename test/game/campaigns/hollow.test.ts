import { describe, expect, test } from 'vitest';
import { readCampaignFolder } from '../../../src/app/campaign-files.ts';
import { start } from '../../../src/game/engine.ts';
import {
  hasWonLevel,
  pickableLevels,
  recordOf,
  storyOf,
} from '../../../src/game/modes/platformer/records.ts';
import type { Level } from '../../../src/game/modes/platformer/schema.ts';
import {
  levelFaults,
  RANDOM_PLAYERS,
  randomWins,
  winningButtons,
} from '../../../src/game/modes/platformer/solver/proof.ts';
import { walkthrough } from '../../../src/game/solve/walkthrough.ts';
import { Table } from '../../support/game.ts';

const hollow = readCampaignFolder('campaigns/hollow');
const story = storyOf(hollow);
const players = process.env.SOAK ? RANDOM_PLAYERS : 100;
const timeout = process.env.SOAK ? 120_000 : 30_000;

const levelsOf = (world: string): Level[] =>
  story.map((id) => hollow.levels[id]).filter(({ name }) => name.startsWith(world));
const kindOf = ({ boss, rival }: Level): string => (boss ? 'Battle' : rival ? 'Race' : 'Hunt');
const hazardsOf = (world: string): string[] =>
  [...'H>^b~ls'].filter((symbol) => levelsOf(world).some(({ map }) => map.join('').includes(symbol)));

test.each([
  ['Jungle', 'H>'],
  ['Lava', '^b'],
  ['Water', '~ls'],
])('%s has a battle, a hunt and a race, and %s to itself', (world, hazards) => {
  const levels = levelsOf(world);
  expect(levels.map(kindOf).sort()).toEqual(['Battle', 'Hunt', 'Race']);
  expect(hazardsOf(world)).toEqual([...hazards]);
  for (const level of levels) expect(level.name).toContain(kindOf(level));
  const hunt = levels.find((level) => kindOf(level) === 'Hunt');
  const { options } = hollow.dialogues[hunt?.after ?? ''];
  expect(Object.values(options).some(({ puzzle }) => puzzle)).toBe(true);
});

describe.each(Object.entries(hollow.levels))('%s', (id, level) => {
  test('has a secret, and a true par of 15 to 35', { timeout }, () => {
    expect(level.secret).toBeDefined();
    expect(levelFaults(level)).toEqual([]);
    expect(level.par).toBeGreaterThanOrEqual(15);
    expect(level.par).toBeLessThanOrEqual(35);
  });

  if (id !== hollow.about.start)
    test('is not won by one button or by chance', { timeout }, () => {
      expect(winningButtons(level)).toEqual([]);
      expect(randomWins(level, { players })).toBe(0);
      expect(randomWins(level, { players, avoidsHarm: true })).toBeLessThan(players * 0.05);
    });
});

test('the ninth secret opens the bonus level, which is won before the wedding', { timeout }, () => {
  const states = (walkthrough(hollow, start(hollow, 1)) ?? []).map(({ state }) => state);
  for (const state of states) {
    const hasAll = story.every((id) => recordOf(state, id).hasSecret);
    expect(pickableLevels({ campaign: hollow, state }).includes('the-cake')).toBe(hasAll);
  }
  expect(states.some((state) => hasWonLevel(state, 'the-cake') && !state.ended)).toBe(true);
  const end = new Table(hollow, states.at(-1));
  expect([end.view.title, end.state.ended]).toEqual(['The End', true]);
});
