import { describe, expect, test } from 'vitest';
import { achievementsEarned } from '../../../../src/game/achievements.ts';
import { fireRelics } from '../../../../src/game/combat/relics.ts';
import { sections } from '../../../../src/game/combat/schema.ts';
import { campaignFor, choices, hasTactics, start } from '../../../../src/game/engine.ts';
import { item } from '../../../../src/game/inventory/schema.ts';
import { diceFor } from '../../../../src/game/kernel/dice.ts';
import { openFrame } from '../../../../src/game/kernel/mode.ts';
import { topFrame } from '../../../../src/game/kernel/state.ts';
import { checkBattles } from '../../../../src/game/modes/battle/checks.ts';
import type { BattleFrame } from '../../../../src/game/modes/battle/frame.ts';
import { POLICIES } from '../../../../src/game/modes/battle/policies/index.ts';
import { MODES } from '../../../../src/game/modes/index.ts';
import { decodeSave, encodeSave } from '../../../../src/game/save/format.ts';
import { chargeAttemptCosts } from '../../../../src/game/save/reconcile.ts';
import { walkthrough } from '../../../../src/game/solve/walkthrough.ts';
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
const SURE = { critical: 0, miss: 0, blocked: 0, idle: 0 };

/** A fight in which every blow is a plain hit, so that only the rules are left. */
function fight(monster, { act = undefined, items = {}, relic = undefined, changes = {}, health = 500 } = {}) {
  const base = campaignFor(hellsGate, 'tactical');
  const sure = (section) =>
    Object.fromEntries(Object.entries<object>(section).map(([id, entry]) => [id, { ...entry, odds: SURE }]));
  const monsters = sure(base.monsters);
  Object.assign(monsters[monster], changes);
  const charm = relic && {
    relic: item.parse({ kind: 'relic', name: 'Relic', text: 'Old.', rule: 'Helps.', ...relic }),
  };
  const tactical = { ...base.tactical, moves: {}, addedMoves: {}, monsters: {} };
  const campaign = {
    ...base,
    tactical,
    moves: sure(base.moves),
    monsters,
    items: { ...base.items, ...charm },
  };
  const state = start(campaign, 1, { style: 'tactical' });
  Object.assign(state.hero, {
    health,
    maxHealth: 500,
    items: { ...ARSENAL, ...items, ...(relic && { relic: 1 }) },
    loaded: { gun: 5 },
  });
  openFrame({ campaign, state, modes: MODES, events: [] }, { mode: 'battle', id: monster });
  const table = new Table(campaign, state);
  if (act) frameOf(table).intent = act;
  return table;
}

const frameOf = (table: Table) => topFrame(table.state) as BattleFrame;
const lost = (table: Table) => 500 - table.state.hero.health;
const dealt = (table: Table) => frameOf(table).wounds;

describe('acts', () => {
  const SMASH = hellsGate.tactical.monsters.abomination.damage * 3;

  test.each([
    ['stab', SMASH],
    ['brace', SMASH / 2],
    ['kick', 0],
  ])('a smash answered with %s costs %i, as the screen said', (move, cost) => {
    const table = fight('abomination', { act: 'smash' });
    expect(table.text).toContain(`(${SMASH} damage, never misses)`);
    expect(table.text).toContain(`you take ${SMASH / 2}, not ${SMASH}`);
    expect(table.text).toMatch(/Kick\*\* 7 damage, 100% · \*\*cancels/);
    expect(table.view.picture).toMatchObject({ next: { stance: 'smash', label: `Smash ${SMASH}` } });
    expect(lost(table.play(move))).toBe(cost);
  });

  test('every button keeps its place, and Brace waits for a heavy blow', () => {
    const [door, smash] = ['door', 'smash'].map((act) => fight('abomination', { act }));
    expect(door.view.choices.map(({ id }) => id)).toEqual(smash.view.choices.map(({ id }) => id));
    expect(door.attempt('brace')).toContain('heavy blow');
  });

  test('a punch in a wind-up makes one hit critical', () => {
    const table = fight('abomination', { act: 'heave' }).play('punch', 'stab');
    expect(dealt(table)).toBe(5 + 45);
    expect(frameOf(table).tactics.primed).toBe(0);
  });

  test('cover stops guns, and the laser rests for one turn', () => {
    const table = fight('abomination', { act: 'door' });
    expect(table.text).toContain('Shoot, Laser blast, Energy pull (it is covered)');
    expect(dealt(table.play('laser blast'))).toBe(0);
    expect(table.labels).not.toContain('Laser blast');
    expect(table.play('stab').labels).toContain('Laser blast');
  });

  test('a hard hit spoils a meal, and a soft one does not', () => {
    expect(dealt(fight('abomination', { act: 'lunch' }).play('shoot'))).toBe(25);
    expect(dealt(fight('abomination', { act: 'lunch' }).play('stab'))).toBe(0);
  });

  test('mud fouls the move that was made, but never the last dependable one', () => {
    const table = fight('mud-loc').play('stab');
    expect(table.text).toContain('Stab (back in 3 turns)');
    const bare = fight('mud-loc');
    bare.state.hero.items = { sword: 1 };
    expect(bare.play('stab').labels).toContain('Stab');
  });

  test('a goblin is ready for a repeated move, and gives back what it stole', () => {
    const table = fight('goblin', { act: 'pickpocket', items: { tea: 1 } }).play('stab');
    expect(table.state.hero.items.tea).toBeUndefined();
    expect(dealt(table.play('stab'))).toBe(15);
    expect(table.play('energy pull').state.hero.items.tea).toBe(1);
  });

  test('a curse halves damage, thorns hurt, and rage lasts', () => {
    expect(dealt(fight('darkly-witch').play('kick', 'shoot'))).toBeLessThanOrEqual(7 + 13);
    expect(
      lost(fight('fire-dog-zombie', { act: 'flare' }).play('stab')) -
        lost(fight('fire-dog-zombie', { act: 'flare' }).play('shoot')),
    ).toBe(15);
    expect(fight('dog-zombie').play('punch').text).toContain('damage +5');
  });

  test('a shield takes damage first, unless the right move breaks it', () => {
    expect(dealt(fight('mayhem').play('energy pull'))).toBe(0);
    const table = fight('mayhem').play('shoot');
    expect([dealt(table), frameOf(table).tactics.foeShield]).toEqual([25, 0]);
  });

  test('no blow skips a phase of the Reaper, and a save keeps the fight', () => {
    const table = fight('reaper', { changes: { health: 100 } }).play('energy pull');
    expect([dealt(table), frameOf(table).intent]).toEqual([30, 'mow']);
    expect(decodeSave(encodeSave(table.state))).toEqual(table.state);
  });

  test('the winning blow is drawn once', () => {
    const table = fight('creeper').play('shoot');
    expect(table.view.picture).toMatchObject({
      kind: 'battle',
      strike: 'shot',
      foe: { health: 0, lost: 25 },
    });
    expect(table.play('forward').view.picture.kind).toBe('room');
  });
});

describe('relics', () => {
  test.each([
    [{ triggers: { on: 'brace', damage: '50%' } }, 'brace', { wounds: 17 }],
    [{ triggers: { on: 'start', prime: 1 } }, 'stab', { wounds: 45 }],
    [{ triggers: { on: 'start', shield: 60 } }, 'stab', { lost: 6 }],
    [{ triggers: { on: 'hit', if: { move: 'melee' }, burn: 4 } }, 'stab', { wounds: 19 }],
    [{ triggers: { on: 'hit', if: { move: 'ranged' }, burn: 4 } }, 'stab', { wounds: 15 }],
    [{ triggers: { on: 'hit', every: 2, damage: 9 } }, 'stab', { wounds: 15 }],
    [{ triggers: { on: 'cancel', load: 2 } }, 'kick', { loaded: 7 }],
    [{ triggers: { on: 'hurt', heal: '50%' } }, 'stab', { lost: 33 }],
    [{ triggers: { on: 'hit', daze: 1 } }, 'stab', { lost: 0 }],
    [{ passives: { if: { move: 'stab' }, grants: 'cancels' } }, 'stab', { lost: 0 }],
    [{ passives: { if: { state: 'firstTurn' }, damage: 5, damagePercent: 50 } }, 'stab', { wounds: 30 }],
    [{ passives: { guards: 50 } }, 'brace', { lost: 0 }],
  ])('%j with %s', (relic, move, expected) => {
    const table = fight('abomination', { act: 'smash', relic, changes: { damage: 22 } }).play(move);
    expect({ wounds: dealt(table), lost: lost(table), loaded: table.state.hero.loaded.gun }).toMatchObject(
      expected,
    );
  });

  test('one that heals the downed hero works once', () => {
    const relic = { triggers: { on: 'downed', once: true, heal: 9 } };
    const table = fight('abomination', { act: 'smash', relic, health: 1 }).play('stab');
    expect(table.state.hero.health).toBe(9);
    expect(topFrame(table.play('stab').state).mode).toBe('defeat');
  });

  test('one works outside a fight', () => {
    const { campaign, state } = fight('creeper', {
      relic: { triggers: { on: 'riddle', heal: '10%' } },
      health: 1,
    });
    fireRelics({ campaign, state, modes: MODES, events: [] }, 'riddle');
    expect(state.hero.health).toBe(51);
  });
});

describe('the score', () => {
  const win = (table: Table, ...moves: string[]) => table.play(...moves).view.scoreChange;

  test('pays for health kept and turns saved', () => {
    expect(win(fight('creeper'), 'shoot')).toBe(200 + 9 * 15);
    expect(win(fight('creeper', { act: 'bang' }), 'stab', 'shoot')).toBe(2 * 95 + 8 * 15);
  });

  test('is not won back by a load, and is paid once', () => {
    const table = fight('creeper', { act: 'bang' });
    const saved = structuredClone(table.state);
    const first = win(table, 'stab', 'shoot');
    const loaded = chargeAttemptCosts(table.campaign, saved, table.state.attemptCosts);
    expect(win(new Table(table.campaign, loaded), 'shoot')).toBe(first - 15);
    expect(win(new Table(table.campaign, { ...table.state, frames: saved.frames }), 'shoot')).toBe(0);
  });
});

test('no policy reads the dice', () => {
  for (const policy of Object.values(POLICIES)) {
    const chosen = [1, 2, 3, 4].map((seed) => {
      const state = { ...fight('abomination', { act: 'smash' }).state, dice: diceFor(seed) };
      const open = choices(hellsGate, state).filter(({ barred }) => !barred);
      const choice = policy({ campaign: hellsGate, state }, open);
      expect(state.dice).toEqual(diceFor(seed));
      return choice.id;
    });
    expect(new Set(chosen).size).toBe(1);
  }
});

test.each(seeds(1, 100))(
  'the solver wins tactical seed %i, and its achievements are not classic ones',
  (seed) => {
    const end = walkthrough(hellsGate, start(hellsGate, seed, { style: 'tactical' })).at(-1).state;
    const flawless = { ...end, attemptCosts: { ...end.attemptCosts, defeats: 0 } };
    expect(achievementsEarned(hellsGate, flawless)).toContain('night-manager');
    expect(achievementsEarned(hellsGate, { ...flawless, style: 'classic' })).not.toContain('night-manager');
  },
);

test('the classic game has none of it', () => {
  expect(hasTactics(hellsGate)).toBe(true);
  expect(campaignFor(hellsGate, 'classic').moves.brace).toBeUndefined();
});

test.each([
  [{ trick: 'Odd.', acts: { hop: { tell: 'Hop.', stops: 'lasers' } } }, '"lasers" is not a move'],
  [{ trick: 'Odd.', acts: { hop: { tell: 'Hop.', follows: { skip: 2 } } } }, 'there is no "skip"'],
  [{ acts: { hop: { tell: 'Hop.', heavy: true } } }, '"heavy" works only for a monster with a trick'],
])('a mistake in a monster is named: %j', (keys, message) => {
  const monsters = sections.monsters.parse({
    imp: { name: 'Imp', text: 'Small.', health: 1, damage: 1, odds: {}, log: {}, falls: 'Gone.', ...keys },
  });
  expect([...checkBattles({ ...hellsGate, tactical: undefined, monsters })][0].message).toContain(message);
});
