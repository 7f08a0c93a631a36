import { describe, expect, test } from 'vitest';
import { findBundledCampaign } from '../../../src/app/campaign-files.ts';
import type { Monster, MonsterAct } from '../../../src/game/combat/schema.ts';
import { start } from '../../../src/game/engine.ts';
import type { Campaign } from '../../../src/game/kernel/campaign.ts';
import { diceFor } from '../../../src/game/kernel/dice.ts';
import { type Frame, type GameState, topFrame } from '../../../src/game/kernel/state.ts';
import type { BattleFrame } from '../../../src/game/modes/battle/frame.ts';
import { seeds, Table } from '../../support/game.ts';

const keepers = findBundledCampaign('keepers');
const idsOf = (kind: string) => Object.keys(keepers.items).filter((id) => keepers.items[id].kind === kind);
const oneEach = (ids: string[]) => Object.fromEntries(ids.map((id) => [id, 1]));

const SURE = { critical: 0, miss: 0, blocked: 0, idle: 0 };
const LEVELS = [
  { xp: 0, health: 100, magic: 30, attack: 0, defence: 0 },
  { xp: 50, health: 110, magic: 34, attack: 3, defence: 4 },
];

/** The real moves with no luck in them, and round numbers elsewhere, so that tuning breaks no rule test. */
function ground(monster: Partial<Monster> = {}, act: Partial<MonsterAct> = {}): Campaign {
  const only = {
    tell: 'It leans.',
    power: 1,
    guard: 0,
    open: false,
    heals: 0,
    drains: 0,
    follows: [],
    ...act,
  };
  const plain = { health: 500, damage: 20, odds: SURE, weakTo: [], resists: [], xp: 0, gold: 0, drops: {} };
  const moves = Object.entries(keepers.moves).map(([id, move]) => [
    id,
    { ...move, odds: SURE, damage: move.damage && 12 },
  ]);
  return {
    ...keepers,
    about: { ...keepers.about, hero: { ...keepers.about.hero, levels: LEVELS } },
    moves: Object.fromEntries(moves),
    monsters: { dummy: { ...keepers.monsters['wharf-rat'], ...plain, acts: { only }, ...monster } },
    areas: {
      field: {
        ...Object.values(keepers.areas)[0],
        name: 'the Field',
        map: ['..', '..'],
        terrain: { '.': { name: 'Grass', text: ['Grass.'], safe: false } },
        danger: 100,
        enemies: [{ monster: 'dummy' }],
      },
      ...keepers.areas,
    },
    shops: { stall: { ...Object.values(keepers.shops)[0], sells: ['salve'], buys: true } },
  };
}

function inField(campaign: Campaign, above: Frame[], hero: Partial<GameState['hero']> = {}, seed = 1): Table {
  const opening = start(keepers, 1);
  const field = { mode: 'grid', id: 'field', at: [1, 1], isCalm: false };
  const items = oneEach([...idsOf('weapon'), ...idsOf('spell')]);
  return new Table(campaign, {
    ...opening,
    dice: diceFor(seed),
    hero: {
      ...opening.hero,
      health: 100,
      maxHealth: 100,
      magic: 30,
      gold: 0,
      xp: 0,
      items,
      wielded: 'dagger',
      ...hero,
    },
    frames: [field, ...above],
  });
}

const BATTLE = { mode: 'battle', id: 'dummy', wounds: 0, intent: 'only' };
const SHOP = { mode: 'shop', id: 'stall', isSelling: false };
const duel = (monster?: Partial<Monster>, act?: Partial<MonsterAct>, hero?: Partial<GameState['hero']>) =>
  inField(ground(monster, act), [BATTLE], hero);
const woundsAt = ({ state }: Table) => (topFrame(state) as BattleFrame).wounds;
const modeAt = ({ state }: Table) => topFrame(state).mode;

/** What each of the turns dealt and what it cost. */
function exchanges(table: Table, ...texts: string[]) {
  const turns = texts.map((text) => {
    const [wounds, health] = [woundsAt(table), table.state.hero.health];
    table.play(text);
    return [woundsAt(table) - wounds, health - table.state.hero.health];
  });
  return { dealt: turns.map(([dealt]) => dealt), taken: turns.map(([, taken]) => taken) };
}

describe('battle', () => {
  test.each<[string, Partial<Monster>, Partial<MonsterAct>, number]>([
    ['a plain blow does its damage', {}, {}, 12],
    ['a weakness doubles it', { weakTo: ['blade'] }, {}, 24],
    ['a resistance halves it', { resists: ['blade'] }, {}, 6],
    ['other elements leave it alone', { weakTo: ['fire'], resists: ['shot'] }, {}, 12],
    ['a guard takes its share', {}, { guard: 75 }, 3],
    ['an opening adds half', {}, { open: true }, 18],
  ])('%s, as the screen foretells', (_name, monster, act, damage) => {
    const table = duel(monster, act);
    expect(table.text).toContain(`**Attack** (Dagger) ${damage} damage`);
    expect(exchanges(table, 'attack').dealt).toEqual([damage]);
  });

  test('the foe shows its act and then makes it', () => {
    const table = duel({}, { power: 2.5 });
    expect(table.text).toContain('It leans. (50 damage');
    expect(exchanges(table, 'attack').taken).toEqual([50]);
  });

  test('defending softens one blow and restores magic', () => {
    const table = duel({}, {}, { magic: 0 });
    expect(exchanges(table, 'defend', 'attack').taken).toEqual([5, 20]);
    expect(table.state.hero.magic).toBe(keepers.moves.defend.restores);
  });

  test('a ward halves four blows', () => {
    const { taken } = exchanges(duel(), 'ward', 'attack', 'attack', 'attack', 'attack');
    expect(taken).toEqual([10, 10, 10, 10, 20]);
  });

  test('a daze cancels one act, and works again only after three turns', () => {
    const table = duel();
    expect(exchanges(table, 'dazzle', 'attack', 'attack').taken).toEqual([0, 20, 20]);
    expect(table.attempt('dazzle')).toMatch(/so soon/);
    expect(exchanges(table, 'attack', 'dazzle').taken).toEqual([20, 0]);
  });

  test('a burn goes on for three turns, and can end the fight', () => {
    expect(exchanges(duel(), 'kindle', 'defend', 'defend', 'defend').dealt).toEqual([15, 3, 3, 0]);
    expect(modeAt(duel({ health: 18 }).play('kindle', 'defend'))).toBe('grid');
  });

  test('an exposed foe has no guard or resistance for three turns', () => {
    const table = duel({ resists: ['blade'], damage: 1 }, { guard: 50 }).play('reveal');
    expect(exchanges(table, 'attack', 'attack', 'attack', 'attack').dealt).toEqual([18, 18, 18, 3]);
  });

  test('mending heals, at the price of magic', () => {
    const { heals, cost } = keepers.moves.mend;
    const { hero } = duel({}, { power: 0 }, { health: 10 }).play('mend').state;
    expect(hero).toMatchObject({ health: 10 + heals, magic: 30 - cost });
  });

  test('a drain takes magic, never below none', () => {
    const table = duel({}, { drains: 4 }, { magic: 6 });
    expect([1, 2].map(() => table.play('attack').state.hero.magic)).toEqual([2, 0]);
  });

  test('a foe heals no more than its wounds', () => {
    expect(woundsAt(duel({}, { heals: 5 }).play('attack'))).toBe(7);
    expect(woundsAt(duel({}, { heals: 50 }).play('attack'))).toBe(0);
  });

  test('a gun starts each fight loaded, and then needs a turn between shots', () => {
    const table = inField(ground(), [], { wielded: 'musket', loaded: {} }).play('east', 'attack');
    expect(table.attempt('attack')).toMatch(/reload first/);
    expect(exchanges(table, 'reload', 'attack')).toEqual({ dealt: [0, 12], taken: [20, 20] });
  });

  test('changing weapons takes the turn', () => {
    const table = duel({ weakTo: ['blunt'] });
    expect(exchanges(table, 'wield fists', 'attack')).toEqual({ dealt: [0, 24], taken: [20, 20] });
  });

  test('flight mostly works and pays nothing, and a failure costs the turn', () => {
    const tries = seeds(100, 200).map((seed) =>
      inField(ground({ gold: 9 }), [BATTLE], {}, seed).play('flee'),
    );
    const ends = tries.map((table) => `${modeAt(table)} ${table.state.hero.health} ${table.state.hero.gold}`);
    expect(new Set(ends)).toEqual(new Set(['grid 100 0', 'battle 80 0']));
    const share = (100 * ends.filter((end) => end.startsWith('grid')).length) / ends.length;
    expect(Math.abs(share - keepers.moves.flee.flees)).toBeLessThan(12);
  });
});

describe('spoils', () => {
  test('a level raises health, magic, attack and defence', () => {
    const table = duel({ health: 1, xp: 50 }).play('attack');
    expect(table.text).toContain('Level 2');
    expect(table.state.hero).toMatchObject({ health: 110, maxHealth: 110, magic: 34 });
    expect(exchanges(duel({}, {}, { xp: 50 }), 'attack')).toEqual({ dealt: [15], taken: [16] });
  });

  test('every victory pays gold and loot, and only the first pays points', () => {
    const table = duel({ health: 1, gold: 9, drops: { salve: 100 } });
    const score = table.state.score + keepers.about.points.firstVictory;
    expect(score).toBeGreaterThan(table.state.score);
    expect(table.play('attack').state).toMatchObject({ score, hero: { gold: 9, items: { salve: 1 } } });
    expect(table.play('east', 'attack').state).toMatchObject({
      score,
      hero: { gold: 18, items: { salve: 2 } },
    });
  });
});

test('even in certain danger, two steps in a row never both raise an enemy', () => {
  const table = inField(ground({ health: 1 }), []);
  const met = ['east', 'south', 'west', 'north', 'east', 'south'].map((heading) => {
    const mode = modeAt(table.play(heading));
    if (mode === 'battle') table.play('attack');
    return mode === 'battle';
  });
  expect(met).toEqual([true, false, true, false, true, false]);
});

describe('a refusal gives its reason and changes nothing', () => {
  const [key] = idsOf('key');
  const roomy = ground();
  const cramped = { ...roomy, about: { ...roomy.about, hero: { ...roomy.about.hero, bagSlots: 1 } } };
  const carrying = (id: string) => ({ gold: 99, items: { dagger: 1, [id]: 1 } });

  test.each<[string, Table, string, RegExp]>([
    ['a purchase without the gold', inField(roomy, [SHOP], { gold: 1 }), 'buy salve', /and you have 1\./],
    [
      'a purchase without the room',
      inField(cramped, [SHOP], carrying('tea-brick')),
      'buy salve',
      /bag is full/,
    ],
    [
      'the sale of a key item',
      inField(roomy, [SHOP], carrying(key)),
      `sell ${keepers.items[key].name}`,
      /key item/,
    ],
    ['a spell without the magic', duel({}, {}, { magic: 1 }), 'cast frost', /magic, and you have 1\./],
    ['a spell not learned', duel({}, {}, carrying('salve')), 'cast frost', /not learned/],
    ['flight from a set fight', duel({ noEscape: 'The gate is shut.' }), 'flee', /The gate is shut\./],
    ['a step off the grid', inField(roomy, []), 'north', /edge of the Field/],
  ])('%s', (_name, table, text, reason) => {
    const before = structuredClone(table.state);
    expect(table.attempt(text)).toMatch(reason);
    expect(table.state).toEqual(before);
  });
});
