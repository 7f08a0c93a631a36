import { describe, expect, test } from 'vitest';
import { findBundledCampaign } from '../../../../src/app/campaign-files.ts';
import { foeOdds, heroOdds } from '../../../../src/game/combat/odds.ts';
import type { Monster, Move } from '../../../../src/game/combat/schema.ts';
import { start } from '../../../../src/game/engine.ts';
import { diceFor } from '../../../../src/game/kernel/dice.ts';
import { type Frame, topFrame } from '../../../../src/game/kernel/state.ts';
import type { BattleFrame } from '../../../../src/game/modes/battle/frame.ts';
import { hellsGate } from '../../../support/campaigns.ts';
import { seeds, Table } from '../../../support/game.ts';

const ARSENAL = {
  'knuckle-wraps': 1,
  'iron-shod-boots': 1,
  sword: 1,
  gun: 1,
  'laser-gun': 1,
  'energy-gun': 1,
};
const opening = start(hellsGate, 1);

function duel(monster: string, { health = 100, seed = 1, items = {}, loaded = 10 } = {}): Table {
  const hero = {
    health,
    maxHealth: Math.max(health, 100),
    items: { ...ARSENAL, ...items },
    loaded: { gun: loaded },
  };
  const frames = [...opening.frames, { mode: 'battle', id: monster, wounds: 0 }];
  return new Table(hellsGate, { ...opening, draws: {}, dice: diceFor(seed), hero, frames });
}

function blowsBy(table: Table, by: string) {
  return table.events.flatMap((event) => (event.type === 'blow' && event.by === by ? [event] : []));
}

describe('simulation agrees with the exact chances', () => {
  test.each([
    ['kick', 'zombie', 110, 1, 5.23],
    ['punch', 'mud-loc', 130, 0.8715, undefined],
    ['stab', 'goblin', 140, 0.9903, 5.29],
    ['laser-blast', 'mayhem', 180, 0.9746, 3.38],
    ['energy-pull', 'reaper', 190, 0.8667, 3.01],
  ])('%s against %s', (move, monster, health, chance, meanTurns) => {
    const fights = seeds(1500, 40_000).map((seed) => {
      const table = duel(monster, { health, seed });
      while (topFrame(table.state).mode === 'battle') table.input({ type: 'choose', id: `move:${move}` });
      return table.state.attemptCosts;
    });
    const wins = fights.filter(({ defeats }) => defeats === 0).length / fights.length;
    const turns = fights.reduce((sum, attemptCosts) => sum + attemptCosts.turns, 0) / fights.length;
    const variance =
      fights.reduce((sum, attemptCosts) => sum + (attemptCosts.turns - turns) ** 2, 0) / fights.length;

    expect(Math.abs(wins - chance)).toBeLessThan(
      3.5 * Math.sqrt((chance * (1 - chance)) / fights.length) + 1e-4,
    );
    if (meanTurns)
      expect(Math.abs(turns - meanTurns)).toBeLessThan(3.5 * Math.sqrt(variance / fights.length) + 0.005);
  });
});

test('moves and monsters have their fixed numbers', () => {
  const moves = Object.values(hellsGate.moves).map(({ name, damage, odds }) =>
    [name, damage, odds.critical, odds.miss, odds.blocked].join(),
  );
  expect(moves).toEqual([
    'Punch,5,5,10,10',
    'Kick,7,5,15,15',
    'Stab,15,10,10,10',
    'Shoot,25,15,15,0',
    'Laser blast,35,20,10,0',
    'Energy pull,50,25,10,0',
  ]);
  const monsters = Object.values(hellsGate.monsters).map(({ name, health, damage, odds }) =>
    [name, health, damage, odds.critical, odds.miss, odds.blocked, odds.idle].join(),
  );
  expect(monsters).toEqual([
    'Creeper,15,2,5,10,10,0',
    'Zombie,25,5,5,10,10,0',
    'Dog Zombie,40,7,5,10,10,0',
    'Mud-Loc,50,10,5,10,10,0',
    'Goblin,65,15,5,10,10,0',
    'Fire Dog Zombie,75,20,5,10,10,0',
    'Darkly Witch,85,25,5,15,0,5',
    'Abomination,100,30,5,10,10,0',
    'Mayhem,125,35,5,10,10,0',
    'Reaper,200,50,5,10,0,10',
  ]);
});

test.each(['punch', 'kick', 'stab', 'shoot', 'laser blast'])('%s does a Reaper no harm', (move) => {
  for (const seed of seeds(20, 200)) {
    expect(duel('reaper', { health: 500, seed }).play(move).view.foe?.value).toBe(200);
  }
});

test.each([
  ['punch', 'mayhem', 5],
  ['kick', 'reaper', 5],
  ['stab', 'mayhem', 0],
  ['punch', 'goblin', 0],
])('%s at a %s costs %i health, hit or miss', (move, monster, cost) => {
  for (const seed of seeds(20, 200)) {
    const table = duel(monster, { health: 500, seed }).play(move);
    expect(500 - table.state.hero.health - (blowsBy(table, 'foe')[0]?.damage ?? 0)).toBe(cost);
  }
});

test('a critical hit does three times the damage, and says so loudly', () => {
  const table = seeds(100, 100)
    .map((seed) => duel('mayhem', { health: 500, seed }).play('stab'))
    .find((fight) => blowsBy(fight, 'hero')[0]?.result === 'critical');
  expect(table?.view.foe?.value).toBe(125 - 45);
  expect(table?.view.after[0]).toMatchObject({ tone: 'loud', text: 'CRITICAL! 45 damage' });
});

test('a shot spends a round, and a reload takes a turn and only the bullets it needs', () => {
  const table = duel('mayhem', { health: 500, loaded: 8, items: { bullets: 5 } }).play('shoot');
  expect(table.text).toContain('7/10 loaded, 5 spare');
  table.play('reload');
  expect(table.text).toContain('10/10 loaded, 2 spare');
  expect(blowsBy(table, 'foe')).toHaveLength(1);
});

const tea = Object.keys(hellsGate.items).find((id) => hellsGate.items[id]?.name === 'Flask of tea') as string;

test.each([
  ['shoot', { loaded: 0 }, 'empty'],
  ['reload', { items: { bullets: 3 } }, 'already full'],
  ['reload', { loaded: 2 }, 'nothing to reload with'],
  ['drink tea', { items: { [tea]: 1 } }, 'full health'],
])('%s with %j is refused at no cost', (text, setup, reason) => {
  const table = duel('goblin', setup);
  const before = structuredClone(table.state);
  expect(table.attempt(text)).toContain(reason);
  expect(table.state).toEqual(before);
});

test('a potion takes the turn', () => {
  const table = duel('creeper', { health: 30, items: { [tea]: 2 } }).play('drink tea');
  expect(table.state.hero.health).toBe(70 - (blowsBy(table, 'foe')[0]?.damage ?? Number.NaN));
  expect(table.state.hero.items[tea]).toBe(1);
});

test('finds shift the odds that are shown, but never make a spell blockable', () => {
  const idOf = (name: string) =>
    Object.keys(hellsGate.items).find((id) => hellsGate.items[id]?.name === name) ?? '';
  const table = duel('goblin', { items: { [idOf('Royal teaspoon')]: 1, [idOf('Tea tray')]: 1 } });
  expect(table.text).toContain('**Punch** 5 damage · lands 80% · critical 10%');
  expect(heroOdds(table, 'stab').critical).toBe(10);
  expect(foeOdds(table, hellsGate.monsters.goblin).blocked).toBe(15);
  expect(foeOdds(table, hellsGate.monsters['darkly-witch']).blocked).toBe(0);
});

describe('running away', () => {
  const keepers = findBundledCampaign('keepers');
  const [id] = Object.entries(keepers.monsters).find(([, { noEscape }]) => !noEscape) ?? [''];

  function flee(changes: Partial<Move>): Table {
    const table = new Table({ ...keepers, moves: { flee: { ...keepers.moves.flee, ...changes } } });
    table.state.frames = [table.state.frames[0], { mode: 'battle', id, wounds: 0 } as Frame];
    table.state.hero.magic = 5;
    return table.play('flee');
  }

  test('is drawn when it fails', () => {
    expect(flee({ flees: 1 }).view.picture).toMatchObject({ kind: 'battle', strike: 'flee' });
  });

  test('spends the magic that it costs', () => {
    expect(flee({ flees: 100, cost: 2 }).state.hero.magic).toBe(3);
  });
});

describe('the guide', () => {
  const keepers = findBundledCampaign('keepers');
  const guideOf = (table: Table) => table.view.guide.map(({ text }) => text).join('\n');

  function against(isWanted: (monster: Monster) => boolean, frame: Partial<BattleFrame> = {}): Table {
    const [[id, { acts }]] = Object.entries(keepers.monsters).filter(([, monster]) => isWanted(monster));
    const table = new Table(keepers);
    const battle = { mode: 'battle', id, wounds: 0, intent: Object.keys(acts)[0], ...frame };
    table.state.frames = [table.state.frames[0], battle as Frame];
    return table;
  }

  test('explains each move when a battle opens, and then keeps only the numbers', () => {
    const table = duel('abomination');
    expect(guideOf(table)).toContain('**Punch** 5 damage · lands');
    const [summary, ...rest] = guideOf(table.play('punch')).split('\n');
    expect(summary).toMatch(/^\*\*Damage:\*\* Punch 5 \(80%\) · Kick \d+ \(\d+%\)/);
    expect(rest).toEqual([expect.stringContaining('**The Abomination** answers with')]);
  });

  test('gives one line to all the moves that do nothing', () => {
    const lines = guideOf(duel('reaper')).split('\n');
    expect(lines.filter((line) => /Punch|Kick/.test(line))).toEqual([
      expect.stringMatching(/^\*\*No use here:\*\* Punch \(costs you 5\) · Kick \(costs you 5\)/),
    ]);
  });

  test('offers an escape only where there is one', () => {
    expect(guideOf(against(({ noEscape }) => !noEscape))).toContain('**Flee** 75% to get away');
    for (const table of [
      against(({ noEscape }) => Boolean(noEscape)),
      against(({ noEscape }) => !noEscape, { isCornered: true }),
    ]) {
      expect(guideOf(table)).not.toContain('to get away');
      expect(guideOf(table)).toContain('**No use here:** Flee');
    }
  });

  test('names no guard or resistance that a spell has stripped away', () => {
    const guarding = ({ acts }: Monster) => Object.keys(acts).find((id) => acts[id].guard > 0);
    const isSturdy = (monster: Monster) => monster.resists.length > 0 && guarding(monster) !== undefined;
    const intent = Object.values(keepers.monsters).filter(isSturdy).map(guarding)[0];
    expect(guideOf(against(isSturdy, { intent }))).toMatch(/Resists .*guards \d+%/s);
    expect(guideOf(against(isSturdy, { intent, lasting: { reveal: 2 } }))).not.toMatch(/Resists|guards \d/);
  });

  test('does not call a spent daze a lasting one', () => {
    const table = against(({ acts }) => Object.keys(acts).length > 0, { lasting: { dazzle: 2 } });
    expect(guideOf(table)).toContain('Dazzle: ready in 2');
  });
});
