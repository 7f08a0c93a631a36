import { expect, test } from 'vitest';
import { KEY, TILE } from '../../../src/game/arcade/units.ts';
import { levelOf, playing } from './support.ts';

const { left, right, up, down } = KEY;
const sky = (width: number, rows = 8) => `${'.'.repeat(width)}\n`.repeat(rows);
const field = levelOf(`${sky(20)}@..................E\n${'#'.repeat(20)}`);
const gap = (tiles: number) =>
  levelOf(`${sky(tiles + 7)}@..${'.'.repeat(tiles)}...E\n###${'.'.repeat(tiles)}####`);

test('the hero reaches 7.5 tiles a second in a tenth of a second, and stops as fast', () => {
  const game = playing(field).hold(right, 3);
  expect(game.hero.vx).toBeLessThan(TILE / 8);
  expect((game.hold(right, 3).hero.vx * 60) / TILE).toBe(7.5);
  expect(game.hold(0, 6).hero.vx).toBe(0);
});

test('a held jump clears three tiles and a tap one, and holding does not jump again', () => {
  const held = playing(field).hold(up, 120);
  expect(held.peak()).toBeCloseTo(3.4, 1);
  expect(held.when('jump')).toEqual([1]);
  expect(held.when('land')[0]).toBeLessThan(48);
  expect(Math.floor(playing(field).hold(up, 2).hold(0, 60).peak())).toBe(1);
});

test('gravity is halved at the top of a held jump', () => {
  const speeds = playing(field)
    .hold(up, 40)
    .states.map(({ hero }) => hero.vy);
  const top = speeds.findIndex((speed) => speed > 0);
  expect([speeds[top + 1] - speeds[top], speeds[top + 12] - speeds[top + 11]]).toEqual([12, 24]);
});

test.each([
  [5, 1],
  [6, 0],
])('up, %i ticks after the ledge ends, gives %i jumps', (late, jumps) => {
  const game = playing(gap(8)).until(right, ({ hero }) => !hero.isGrounded);
  expect(
    game
      .hold(right, late - 1)
      .hold(right | up, 3)
      .when('jump'),
  ).toHaveLength(jumps);
});

test.each([
  [5, 2],
  [8, 1],
])('up, %i ticks before landing, gives %i jumps in all', (early, jumps) => {
  const landing = playing(field).hold(up, 1).hold(0, 60).when('land')[0];
  const game = playing(field)
    .hold(up, 1)
    .hold(0, landing - early - 2)
    .hold(up, 20);
  expect(game.when('jump')).toHaveLength(jumps);
});

test.each([
  [5, 'won'],
  [8, 'playing'],
])('a leap from the edge of a gap of %i leaves the level %s', (tiles, outcome) => {
  const game = playing(gap(tiles)).until(right, ({ hero }) => !hero.isGrounded);
  expect(game.hold(right | up, 100).state.outcome).toBe(outcome);
});

test('a head slides round a corner, but not through a ceiling', () => {
  const level = levelOf(`${sky(5, 3)}..##.\n.....\n.@..E\n#####`);
  const jumpAfter = (ticks: number) => playing(level).hold(right, ticks).hold(0, 8).hold(up, 30).peak();
  expect(jumpAfter(4)).toBeGreaterThan(3);
  expect(jumpAfter(10)).toBeLessThan(1.2);
});

test('a platform is passed from below, stood on, and dropped through', () => {
  const game = playing(levelOf(`${sky(3, 3)}==.\n...\n@.E\n###`)).hold(up, 60);
  expect(game.hero).toMatchObject({ y: 3 * TILE, pose: 'stand' });
  expect(game.hold(down, 40).hero.y).toBe(6 * TILE);
});

test('a ladder is climbed to its top and down again, and holds a hero who lets go', () => {
  const game = playing(levelOf(`${sky(4, 2)}#H##\n${'.H..\n'.repeat(4)}@H.E\n####`))
    .hold(right, 8)
    .hold(0, 6);
  const { y } = game.hold(up, 20).hero;
  expect(game.hold(0, 30).hero).toMatchObject({ y, pose: 'climb' });
  expect(game.hold(up, 90).hero).toMatchObject({ y: 2 * TILE, pose: 'stand' });
  expect(game.when('jump')).toEqual([]);
  expect(game.hold(down, 90).hero).toMatchObject({ y: 8 * TILE, pose: 'stand' });
});

test('a vine is caught in the air, and left with a jump', () => {
  const game = playing(levelOf(`${sky(13, 4)}${'.....H.......\n'.repeat(4)}@....H......E\n##.......####`));
  game.hold(right, 12).until(right | up, ({ hero }) => hero.pose === 'climb');
  expect(game.until(right | up, ({ outcome }) => outcome === 'won').state.harm).toBe(0);
  expect(game.when('jump')).toHaveLength(2);
});

test('a spring throws the hero six tiles up', () => {
  const game = playing(levelOf(`${sky(4, 9)}@S.E\n####`))
    .hold(right, 6)
    .hold(0, 50);
  expect(Math.floor(game.peak())).toBe(6);
});

test('a crumbling platform falls after 0.6 seconds, and comes back', () => {
  const game = playing(levelOf(`${sky(3, 3)}@.E\nC.#\n...\n###`)).hold(0, 36);
  expect(game.hero.y).toBe(4 * TILE);
  expect(game.hold(0, 30).hero.y).toBe(6 * TILE);
  expect(game.hold(0, 120).hold(up, 50).hero.y).toBe(4 * TILE);
});

test.each([
  ['along', '.@......E\n.........\n.M-----..', 'x', 5],
  ['down', '.@..E\n.....\n.M...\n.|...\n.|...', 'y', 2],
] as const)('a moving platform carries the hero %s and back', (_, map, axis, tiles) => {
  const game = playing(levelOf(map)).until(0, ({ hero }) => hero.riding >= 0);
  const ride = game
    .hold(0, 400)
    .states.slice(-400)
    .map(({ hero }) => hero);
  const places = ride.map((hero) => hero[axis]);
  expect(Math.max(...places) - Math.min(...places)).toBe(tiles * TILE);
  expect(new Set(ride.map(({ pose }) => pose))).toEqual(new Set(['stand']));
});

test('a belt and a current push the hero', () => {
  expect(playing(levelOf('@....E\n]]]###')).hold(0, 20).hero.x).toBeGreaterThan(1.5 * TILE);
  const swimmer = playing(levelOf('~@((((~E\n########')).hold(right, 60);
  expect(swimmer.hero.x).toBeLessThan(playing(levelOf('~@~~~~~E\n########')).hold(right, 60).hero.x - TILE);
});

test('a swimmer dives, and leaps out onto a bank two tiles high', () => {
  const game = playing(levelOf(`${sky(6, 3)}E.....\n##....\n##....\n##~@~~\n##~~~~\n##~~~~\n######`));
  expect(game.hold(down, 60).hero).toMatchObject({ y: 9 * TILE, pose: 'swim' });
  expect(game.hold(up | left, 120).state.outcome).toBe('won');
});
