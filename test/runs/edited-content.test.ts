import { expect, test } from 'vitest';
import { start } from '../../src/game/engine.ts';
import { walkthrough } from '../../src/game/solve/walkthrough.ts';
import { hellsGate } from '../support/campaigns.ts';
import { startWorld } from '../support/world.ts';

test('a battle still opens after the move just made has been renamed', async () => {
  const turns = walkthrough(hellsGate, start(hellsGate, 7)) ?? [];
  const firstBlow = turns.findIndex(({ choice }) => choice.id.startsWith('move:'));
  const world = await startWorld();
  const ada = world.join('Ada');
  await ada.command('play', { seed: 7 });
  for (const { typed } of turns.slice(0, firstBlow + 1)) await ada.do(typed);

  const edited = JSON.parse(JSON.stringify(hellsGate), (key, moves) => {
    if (key !== 'moves') return moves;
    if (Array.isArray(moves)) return moves.map((id) => `new-${id}`);
    return Object.fromEntries(Object.entries(moves).map(([id, move]) => [`new-${id}`, move]));
  });
  await world.restart({ campaigns: [edited] });
  await ada.command('play');
  expect(ada.labels).toContain(turns[firstBlow].choice.label);
  expect(await ada.command('inventory')).toContain(hellsGate.items['knuckle-wraps'].name);
  expect(world.logs).toEqual([]);
});
