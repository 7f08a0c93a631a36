import { expect, test } from 'vitest';
import { readBundledCampaigns } from '../../src/app/campaign-files.ts';
import { achievementsEarned } from '../../src/game/achievements.ts';
import { endingReached, endingsOf, isWon } from '../../src/game/endings.ts';
import { start } from '../../src/game/engine.ts';
import { chargeAttemptCosts } from '../../src/game/save/reconcile.ts';
import { Table, tableAt } from '../support/game.ts';

const campaigns = readBundledCampaigns();
const named = (id: string) => campaigns.find(({ about }) => about.id === id) ?? expect.fail(id);
const endOf = (id: string) => tableAt(named(id), ({ ended }) => ended).state;

test('there are at least twenty, and none is earned by starting', () => {
  expect(campaigns.flatMap(({ achievements }) => Object.keys(achievements)).length).toBeGreaterThanOrEqual(
    20,
  );
  expect(campaigns.flatMap((campaign) => achievementsEarned(campaign, start(campaign, 1)))).toEqual([]);
});

test('a hint, a defeat or a turn too many costs the achievement that forbids it', () => {
  const state = endOf('hells-gate');
  const earnedWith = (attemptCosts: object) =>
    achievementsEarned(named('hells-gate'), {
      ...state,
      attemptCosts: { turns: 300, defeats: 0, hints: {}, ...attemptCosts },
    });
  const lostBy = (attemptCosts: object) =>
    earnedWith({}).filter((id) => !earnedWith(attemptCosts).includes(id));
  expect(lostBy({ hints: { usher: 1 } })).toEqual(['know-it-all']);
  expect(lostBy({ defeats: 1 })).toEqual(['no-complaints']);
  expect(lostBy({ turns: 301 })).toEqual(['early-call']);
});

test('secrets and pars are counted', () => {
  expect(achievementsEarned(named('hollow'), endOf('hollow'))).toEqual([
    'on-time',
    'sounds-hollow',
    'dressed',
  ]);
  expect(achievementsEarned(named('pibs'), endOf('pibs'))).toHaveLength(4);
});

test('a game over is no win, and no ending to collect', () => {
  const table = new Table(named('pibs'));
  for (let turn = 0; turn < 500 && !table.state.ended; turn++) {
    const open = table.view.choices.filter(({ barred }) => !barred);
    table.input({ type: 'choose', id: (open.find(({ id }) => id === 'right') ?? open[0]).id });
  }
  expect([table.view.title, table.view.choices]).toEqual(['Game Over', []]);
  expect(isWon(table.campaign, table.state)).toBe(false);
  expect(endingReached(table.campaign, table.state)).toBeUndefined();
  expect(endingsOf(table.campaign)).toEqual([{ id: 'the-end', name: 'Graduation' }]);
  expect(achievementsEarned(table.campaign, table.state)).toEqual([]);
});

test('a life that a load gave back still costs No Resits', () => {
  const [pibs, end] = [named('pibs'), endOf('pibs')];
  expect(achievementsEarned(pibs, end)).toContain('no-resits');
  const loaded = chargeAttemptCosts(pibs, end, { ...end.attemptCosts, defeats: 1 });
  expect(achievementsEarned(pibs, loaded)).toEqual(['bachelor', 'bare-minimum', 'deans-list']);
});

test('a secret found under an id that is gone is not counted', () => {
  const hollow = structuredClone(named('hollow'));
  delete hollow.levels['the-cake'];
  delete hollow.levels['hot-foot'];
  expect(achievementsEarned(hollow, endOf('hollow'))).not.toContain('dressed');
});
