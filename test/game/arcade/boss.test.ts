import { expect, test } from 'vitest';
import { bossLine } from '../../../src/game/arcade/boss/words.ts';
import { BOSS_ACTS } from '../../../src/game/arcade/level.ts';
import { KEY, TILE } from '../../../src/game/arcade/units.ts';
import { levelOf, playing } from './support.ts';

const { right, shoot } = KEY;
const ARENA = `${'..............\n'.repeat(9)}.2.@....1....E\n##############`;
const fight = (...patterns: unknown[][]) =>
  levelOf(ARENA, {
    boss: {
      wakes: 'Awake',
      hits: ['Half', 'Done'],
      phases: patterns.map((pattern) => ({ health: 2, pattern })),
    },
  });

test.each(BOSS_ACTS.filter((act) => !['rest', 'wind', 'ring'].includes(act)))(
  'the act %s harms a hero who stands still, after a wind-up',
  (act) => {
    const game = playing(fight([act, 'rest'])).until(0, ({ harm }) => harm > 0);
    expect(game.when('attack')[0] - game.when('windUp')[0]).toBe(36);
    expect(game.state.tick).toBeLessThan(300);
    expect(game.state.tick).toBeGreaterThan(game.when('attack')[0]);
  },
);

test('a ring sends bolts in eight directions', () => {
  const { actors } = playing(fight(['ring', 'rest'])).until(0, (state) => state.actors.length).state;
  expect(new Set(actors.map(({ vx, vy }) => `${Math.sign(vx)} ${Math.sign(vy)}`)).size).toBe(8);
});

test('wind blows the hero away from the boss', () => {
  expect(playing(fight(['wind', 'rest'])).hold(0, 200).hero.x).toBeLessThan(TILE);
});

test('a high sweep passes over a hero who stays down', () => {
  expect(playing(fight([{ act: 'sweep', height: 1 }, 'rest'])).hold(0, 400).state.harm).toBe(0);
});

test.each([
  ['all', false],
  ['front', false],
  ['left', false],
  ['none', true],
  ['back', true],
  ['right', true],
])('with its guard on %s, whether a shot from the left hits is %s', (guard, isHit) => {
  expect(playing(fight([{ act: 'rest', guard }])).hold(shoot, 150).state.boss.hits > 0).toBe(isHit);
});

test('hits are counted through the phases, each with its line, and the last opens the exit', () => {
  const level = fight(['rest'], ['rest']);
  const game = playing(level).until(shoot, ({ isExitOpen }) => isExitOpen);
  expect(['bossHit', 'bossPhase', 'bossBeaten'].map((type) => game.when(type).length)).toEqual([4, 1, 1]);
  expect([...new Set(game.states.map((state) => bossLine(level, state)))]).toEqual([
    undefined,
    'Awake',
    'Half',
    'Done',
  ]);
  expect(game.hold(right, 120).state).toMatchObject({ outcome: 'won', harm: 0 });
});

test('a boss keeps its hits when the hero comes to harm', () => {
  const game = playing(fight(['rest'])).until(shoot, ({ boss }) => boss.hits === 1);
  game.until(0, ({ actors }) => actors.length === 0).until(right, ({ harm }) => harm > 0);
  expect(game.hold(0, 60).state.boss.hits).toBe(1);
});

test('a boss sleeps until the gate is open', () => {
  const level = levelOf('.........\no..@..1.E\n#########', {
    boss: { phases: [{ health: 1, pattern: ['rest'] }] },
  });
  expect(playing(level).hold(shoot, 200).state.boss).toMatchObject({ mode: 'asleep', hits: 0 });
});
