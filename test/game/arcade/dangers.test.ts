import { expect, test } from 'vitest';
import { scoreOf } from '../../../src/game/arcade/score.ts';
import { signAt } from '../../../src/game/arcade/signs.ts';
import { KEY, TILE } from '../../../src/game/arcade/units.ts';
import { levelOf, playing } from './support.ts';

const { left, right, up, shoot } = KEY;
const above = (row: string, floor = '#'.repeat(row.length), more = {}) =>
  levelOf(`${`${'.'.repeat(row.length)}\n`.repeat(5)}${row}\n${floor}`, more);
const isHarmed = ({ harm }: { harm: number }) => harm > 0;

test.each([
  ['a monster', '@.....m...E'],
  ['a sea lion', '@.....l...E'],
  ['a flyer', '@....f....E'],
  ['a shark', '@~~~~~s~~~E'],
  ['a bomb', '@.b.......E'],
  ['a turret', '@....T....E'],
  ['a chute', '@....<....E'],
])('%s harms a hero who stands still, after 0.4 seconds of warning', (_, row) => {
  const game = playing(above(row)).until(0, isHarmed);
  const [attack] = [...game.when('attack'), ...game.when('blast')];
  expect(attack - game.when('windUp')[0]).toBeGreaterThanOrEqual(24);
  expect(game.when('hurt')[0]).toBeGreaterThanOrEqual(attack);
  expect(game.state.lives).toBe(2);
});

test('a jet hurts only while it burns, and its neighbour burns later by the stagger', () => {
  const game = playing(above('@....E', 'J#J###', { timing: { jet: 3, stagger: 0.1 } })).hold(0, 140);
  expect(game.when('windUp')).toEqual([84, 96]);
  expect(game.when('hurt')).toEqual([120]);
});

test('a monster keeps to its stretch until the hero is near, and to its ledge even then', () => {
  const places = (row: string, floor?: string) =>
    playing(above(row, floor))
      .hold(0, 600)
      .states.map(({ actors }) => actors[0].x / TILE);
  const patrol = places('@..............m.......E');
  expect([Math.min(...patrol), Math.max(...patrol)].map(Math.floor)).toEqual([11, 19]);
  expect(Math.floor(Math.min(...places('@.....m..E', '##.#######')))).toBe(3);
});

test('a shot goes the way last walked, kills a monster and freezes the world for a moment', () => {
  const game = playing(above('m.......@......E'))
    .hold(left, 1)
    .until(shoot, ({ killed }) => killed.length);
  const { clock } = game.state;
  expect(game.hold(0, 3).state.clock).toBe(clock);
  expect(game.hold(0, 300).state).toMatchObject({ harm: 0, actors: [] });
});

test.each(['@.....l..E', '@~~~~~s~~E', '@......<.E'])('shots do not save the hero in %s', (row) => {
  const game = playing(above(row)).until(shoot, isHarmed);
  expect(game.when('kill')).toEqual([]);
  expect(game.when('blocked')).not.toEqual([]);
});

test('a barrel turns after a fall, and breaks at a wall', () => {
  const game = playing(levelOf('>.....@E\n###...##\n........\n........\n########')).hold(0, 350);
  const path = game.states.flatMap(({ actors }) => actors.filter(({ kind }) => kind === 'barrel'));
  expect([path[0].facing, path.at(-1).facing]).toEqual([1, -1]);
  expect(path.at(-1).x).toBeLessThan(TILE);
  expect(game.state.actors.map(({ kind }) => kind)).toEqual(['chute']);
});

test.each([
  ['fall', '######...#'],
  ['hurt', '######^^^#'],
  ['hurt', '######xxx#'],
])('a %s over %s returns the hero to the checkpoint within a second, with the points', (event, floor) => {
  const game = playing(above('@o.F.....E', floor)).until(right, isHarmed).hold(0, 45);
  expect(game.when(event)).toHaveLength(1);
  expect(game.state).toMatchObject({ lives: 2, points: 1, hero: { x: 3.5 * TILE, pose: 'stand' } });
});

test('the hero is safe for 1.5 seconds after a return, and the last life loses the level', () => {
  const game = playing(above('@m....E')).until(0, ({ outcome }) => outcome === 'lost');
  expect(game.when('hurt')).toHaveLength(3);
  expect(game.when('hurt')[1] - game.when('respawn')[0]).toBe(90);
});

test('assist costs no lives', () => {
  const { state } = playing(above('@m....E'), { isAssisted: true }).until(0, ({ harm }) => harm > 4);
  expect(state).toMatchObject({ lives: 3, outcome: 'playing' });
});

test('the gate and the exit wait for every point and the weapon, which arms the hero', () => {
  const game = playing(above('o..w...@.E.G..')).hold(right | shoot, 60);
  expect([game.when('exitShut').length, game.when('shoot').length]).toEqual([1, 0]);
  expect(game.hero.x).toBeLessThan(11 * TILE);
  game.until(left | shoot, ({ hero }) => hero.isArmed).hold(shoot, 1);
  expect([game.state.isGateOpen, game.when('shoot').length]).toEqual([false, 1]);
  expect(game.hold(left, 40).hold(right, 90).state.outcome).toBe('won');
});

test('a secret lies behind a false wall, and it, speed and care all raise the score', () => {
  const level = above('*%%@........E', '######..#####');
  const finish = (game: ReturnType<typeof playing>) =>
    scoreOf(
      level,
      game
        .until(right, ({ hero }) => hero.x > 5 * TILE)
        .hold(right | up, 12)
        .until(right, ({ outcome }) => outcome === 'won').state,
    );
  const plain = finish(playing(level));
  expect(finish(playing(level).hold(left, 30))).toBeGreaterThan(plain + 200);
  expect(finish(playing(level).hold(0, 60))).toBeLessThan(plain);
  expect(finish(playing(level).until(right, isHarmed).hold(0, 45))).toBeLessThan(plain - 100);
  expect(finish(playing(level, { lives: 1 }))).toBe(plain);
});

test('a rival who finishes first wins, and takes twice as long with assist', () => {
  const race = above('@........E', undefined, {
    rival: {
      seconds: 2,
      route: [
        [0, 5],
        [4, 5],
        [9, 5, 'jump'],
      ],
    },
  });
  expect(playing(race).hold(0, 300).when('lost')).toEqual([120]);
  expect(playing(race, { isAssisted: true }).hold(0, 300).when('lost')).toEqual([240]);
  expect(playing(race).hold(right, 300).state.outcome).toBe('won');
});

test('a sign shows only near its place', () => {
  const level = above('@..............E', undefined, { signs: [{ place: [9, 5], text: 'Mind the step.' }] });
  const game = playing(level);
  expect([signAt(level, game.state), signAt(level, game.hold(right, 60).state)]).toEqual([
    undefined,
    'Mind the step.',
  ]);
});
