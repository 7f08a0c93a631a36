import { expect, test } from 'vitest';
import { achievementsEarned } from '../../../../src/game/achievements.ts';
import { placeOf } from '../../../../src/game/kernel/state.ts';
import { relicsHeld, relicsOffered } from '../../../../src/game/modes/dungeon/relics.ts';
import { daily, firstScreenOf, meet, playUntil, win, withTwist } from './support.ts';

test('one relic of three is taken at the start and after rooms 4 and 7, before any door', () => {
  const table = firstScreenOf('casino');
  Object.assign(table.state.hero, { health: 900, maxHealth: 900 });
  const offeredAt: string[] = [];
  playUntil(table, () => {
    if (!table.view.choices.some(({ id }) => id.startsWith('relic:'))) return false;
    const relics = relicsOffered(table, placeOf(table.state)).map((id) => daily.items[id]);
    expect(table.labels).toEqual(relics.map(({ name }) => name));
    expect(relics).toHaveLength(3);
    for (const { rule } of relics) expect(table.text).toContain(rule);
    expect(table.input({ type: 'choose', id: 'go:left' })).toBeDefined();
    offeredAt.push(placeOf(table.state));
    return false;
  });
  expect(offeredAt).toEqual(['depth-1', 'depth-4', 'depth-7']);
  expect(relicsHeld(table)).toHaveLength(3);
});

test('a relic that adds to a prize does so on the door and in the score', () => {
  const table = withTwist('pan', 0, 'wanted-poster');
  table.state.draws['door:depth-2:left'] = 'guard-goose-1';
  const promised = Number(/Left: Guard Goose.*\nWin \*\*(\d+)\*\*/.exec(table.text)?.[1]);
  expect(promised).toBeGreaterThan(daily.encounters['guard-goose-1'].points);
  expect(win(table, 'guard-goose-1').state.score).toBe(promised + daily.about.points.room);
});

test('a relic can act after a kind of door', () => {
  const healthAfter = (relic: string) => {
    const table = withTwist('pan', 0, relic);
    table.state.hero.health = 50;
    return meet(table, 'cracker').state.hero.health;
  };
  expect(healthAfter('rabbits-foot') - healthAfter('crossword')).toBe(
    daily.perks['rabbits-foot'].after.gamble[0].heal,
  );
});

test('giving up the Gun for a relic earns Cold Steel, and keeping it does not', () => {
  const earns = (relic: string) => {
    const { state } = withTwist('pan', 0, relic);
    return achievementsEarned(daily, { ...state, ended: true }).includes('cold-steel');
  };
  expect([earns('fencing-medal'), earns('crossword')]).toEqual([true, false]);
});

test('the Gun is loaded from the bag between fights', () => {
  const table = withTwist('pan');
  table.state.hero.loaded.pepperbox = 0;
  table.state.hero.items.bullets = 3;
  const { loaded, items } = meet(table, 'guard-goose-1').state.hero;
  expect([loaded.pepperbox, items.bullets]).toEqual([2, 1]);
});
