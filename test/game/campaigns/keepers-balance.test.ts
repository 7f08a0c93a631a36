import { beforeAll, expect, test } from 'vitest';
import { findBundledCampaign } from '../../../src/app/campaign-files.ts';
import { start } from '../../../src/game/engine.ts';
import type { Habits } from '../../../src/game/kernel/mode.ts';
import { topFrame } from '../../../src/game/kernel/state.ts';
import { walkthrough } from '../../../src/game/solve/walkthrough.ts';
import { seeds } from '../../support/game.ts';

const keepers = findBundledCampaign('keepers');

function playThrough(seed: number, habits?: Habits) {
  const turns = walkthrough(keepers, start(keepers, seed), habits) ?? [];
  const fights: { monster: string; turns: number }[] = [];
  let length = 0;
  for (const { state } of turns) {
    const { mode, id } = topFrame(state);
    length = mode === 'battle' ? length + 1 : 0;
    if (length === 1) fights.push({ monster: id, turns: 0 });
    if (length > 0) fights[fights.length - 1].turns = length;
  }
  return {
    seed,
    isWon: turns.at(-1)?.state.ended === true,
    defeats: turns.at(-1)?.state.attemptCosts.defeats ?? 0,
    // A choice in the bag takes one more click, to open it.
    clicks: turns.length + turns.filter(({ choice }) => choice.group === 'bag').length,
    moves: new Set(turns.map(({ choice }) => choice.id)),
    fights,
  };
}

const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;
const report = (figures: object) => process.env.SOAK && console.info(figures);

let sensible: ReturnType<typeof playThrough>[];
let attackers: typeof sensible;

beforeAll(() => {
  sensible = seeds(16, 200).map((seed) => playThrough(seed));
  attackers = seeds(4, 200).map((seed) => playThrough(seed, { onlyAttacks: true }));
}, 600_000);

test('a sensible player wins every seed in 300 to 600 clicks', () => {
  const clicks = sensible.map((game) => game.clicks);
  report({
    games: clicks.length,
    fewest: Math.min(...clicks),
    mean: mean(clicks),
    most: Math.max(...clicks),
  });
  expect(sensible.filter(({ isWon }) => !isWon).map(({ seed }) => seed)).toEqual([]);
  expect(Math.min(...clicks)).toBeGreaterThanOrEqual(300);
  expect(Math.max(...clicks)).toBeLessThanOrEqual(600);
});

test('ordinary fights last 2 to 4 turns, and set fights 5 to 9', () => {
  const fights = sensible.flatMap((game) => game.fights);
  const lengths = Object.entries(keepers.monsters).flatMap(([id, { noEscape }]) => {
    const turns = fights.filter(({ monster }) => monster === id).map((fight) => fight.turns);
    // A handful of meetings says little about the mean.
    return turns.length >= 10 ? [{ id, isSet: noEscape !== undefined, turns: mean(turns) }] : [];
  });
  report({
    fightsPerGame: fights.length / sensible.length,
    ...Object.fromEntries(lengths.map(({ id, turns }) => [id, Number(turns.toFixed(1))])),
  });
  expect(new Set(lengths.map(({ isSet }) => isSet)).size).toBe(2);
  expect(
    lengths.filter(({ isSet, turns }) => (isSet ? turns < 5 || turns > 9 : turns < 2 || turns > 4)),
  ).toEqual([]);
});

test('a sensible player sometimes loses; one who only attacks loses twice as often, yet finishes', () => {
  const [careful, careless] = [sensible, attackers].map((games) => mean(games.map(({ defeats }) => defeats)));
  report({ careful, careless, mostCareless: Math.max(...attackers.map(({ defeats }) => defeats)) });
  expect(attackers.filter(({ isWon }) => !isWon).map(({ seed }) => seed)).toEqual([]);
  // The few seeds of a quick run pin the mean less closely.
  const [least, most] = process.env.SOAK ? [0.2, 0.7] : [0.05, 1];
  expect(careful).toBeGreaterThanOrEqual(least);
  expect(careful).toBeLessThanOrEqual(most);
  expect(careless).toBeGreaterThanOrEqual(2 * careful);
});

test('a sensible player finds a use for most moves in each game, and for all but flight in some', () => {
  const ids = Object.keys(keepers.moves).filter((id) => !keepers.moves[id].flees);
  const shares = ids.map((id) => mean(sensible.map(({ moves }) => Number(moves.has(`move:${id}`)))));
  report(Object.fromEntries(ids.map((id, index) => [id, shares[index]])));
  expect(mean(shares)).toBeGreaterThan(0.6);
  expect(ids.filter((id, index) => shares[index] === 0 && keepers.moves[id].weapon !== 'fists')).toEqual([]);
});
