import { expect, test } from 'vitest';
import { findBundledCampaign } from '../../../src/app/campaign-files.ts';
import { start } from '../../../src/game/engine.ts';
import { takesSlot } from '../../../src/game/inventory/items.ts';
import { applyEffects } from '../../../src/game/kernel/effects.ts';
import type { Turn } from '../../../src/game/kernel/mode.ts';
import { MODES } from '../../../src/game/modes/index.ts';
import { hellsGate } from '../../support/campaigns.ts';
import { Table } from '../../support/game.ts';

function withFullBag(): Table {
  const table = new Table(hellsGate);
  const lying = Object.keys(hellsGate.rooms[hellsGate.about.start].items);
  const others = Object.keys(hellsGate.items).filter(
    (id) => takesSlot(hellsGate.items[id]) && !lying.includes(id),
  );
  for (const id of others.slice(0, 8)) table.state.hero.items[id] = 1;
  return table;
}

test('the bag holds eight kinds, and what is dropped stays where it fell', () => {
  const table = withFullBag();
  expect(table.attempt('take teaspoon')).toContain('holds 8 kinds');
  const dropped = table.view.choices.find(({ id, barred }) => id.startsWith('drop:') && !barred)?.label ?? '';
  table.play(dropped, 'take teaspoon', 'forward', 'back');
  expect(table.view.belongings().carried).toHaveLength(8);
  expect(table.view.choices.map(({ label }) => label)).toContain(dropped.replace('Drop', 'Take'));
});

test('more of a kind, weapons and keys need no slot', () => {
  const table = withFullBag();
  const carried = Object.keys(table.state.hero.items).at(-1) ?? '';
  table.state.floors[hellsGate.about.start] = { [carried]: 2, sword: 1, 'fire-gear': 1 };
  table.play(`take ${hellsGate.items[carried].name}`, 'take sword', 'take fire gear');
  expect(table.state.hero.items).toMatchObject({ [carried]: 3, sword: 1, 'fire-gear': 1 });
  expect(table.attempt('drop sword')).toContain('stay with you');
  expect(table.attempt('drop fire gear')).toContain('stay with you');
});

test('when the weapon in hand is taken away, another is drawn', () => {
  const keepers = findBundledCampaign('keepers');
  const turn: Turn = { campaign: keepers, state: start(keepers, 1), modes: MODES, events: [] };
  applyEffects(turn, [
    { give: 'dagger', count: 1 },
    { remove: 'dagger', count: 1 },
  ]);
  expect(turn.state.hero.wielded).toBe('fists');
});
