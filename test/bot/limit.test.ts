import { expect, test } from 'vitest';
import { MOST_IN_FLIGHT } from '../../src/bot/interaction-gate.ts';
import { startTiny } from '../fixtures/tiny.ts';
import { holdDatabase, holdResponses, metricsOf } from '../support/faults.ts';
import { isPrivate, messageOf, Player, textOf } from '../support/player.ts';
import { eventually } from '../support/world.ts';

const times = <Item>(length: number, make: () => Item) => Array.from({ length }, make);

test('past the limit, in any server, a player is refused in private and without the database', async () => {
  const { world, ada, state } = await startTiny();
  const bob = world.join('Bob');
  await bob.command('play');
  const channel = world.discord.addChannel(world.discord.addServer('Elsewhere'), 'general');
  const adaElsewhere = new Player(world.discord, { user: ada.seat.user, channel });
  const release = await holdDatabase(world);

  const admitted = times(MOST_IN_FLIGHT, () => ada.click('Forward'));
  const bobs = bob.press('Forward');
  for (const answer of await Promise.all(times(20, () => ada.click('Forward')))) {
    expect([isPrivate(answer), ada.read(answer)]).toEqual([true, expect.stringContaining('Too many')]);
  }
  expect(await adaElsewhere.command('play')).toContain('Too many');
  await release();

  for (const answer of await Promise.all(admitted)) expect(ada.read(answer)).toContain('The Hall');
  expect(await bobs).toContain('The Hall');
  expect((await state()).attemptCosts.turns).toBe(1);
  expect(await ada.press('Back')).toContain('The Porch');
  expect(await metricsOf(world)).toContain('gatebound_refusals_total{reason="limit"} 21\n');
  expect(world.logs).toEqual([]);
});

test('a refused move is not played by a second delivery', async () => {
  const { world, ada, state } = await startTiny();
  const release = await holdDatabase(world);
  const admitted = times(MOST_IN_FLIGHT, () => ada.command('help'));
  const refused = await ada.click('Forward');
  expect(ada.read(refused)).toContain('not played');
  await release();
  await Promise.all(admitted);
  world.discord.redeliver(refused);
  await ada.command('play');
  expect((await state()).attemptCosts.turns).toBe(0);
});

test('one who waits for each answer is never refused, though Discord confirms none and repeats all', async () => {
  const { world, ada } = await startTiny();
  const proxy = await holdResponses(world.discord);
  await world.restart({ connection: { token: world.discord.botToken, apiUrl: proxy.apiUrl } });
  proxy.hold();
  for (let round = 0; round < 3 * MOST_IN_FLIGHT; round++) {
    const help = await world.discord.command(ada.seat, 'help');
    expect(textOf(messageOf(help))).not.toContain('Too many');
    times(2 * MOST_IN_FLIGHT, () => world.discord.redeliver(help));
    expect((await ada.click('Type')).kind).toBe('modal');
    expect(JSON.stringify(await world.discord.autocomplete(ada.seat, 'do', 'text', 'for'))).toMatch(
      /forward/i,
    );
  }
  proxy.release();
});

test('answers that are lost and sent again use up no place', async () => {
  const { world, ada, state } = await startTiny();
  const lost = new Set<string>();
  world.discord.intercept(({ path }) =>
    lost.has(path) ? undefined : lost.add(path) && { loseAnswer: true },
  );
  for (let round = 0; round < MOST_IN_FLIGHT; round++) await ada.press('Forward', 'Back');
  expect((await state()).attemptCosts.turns).toBe(2 * MOST_IN_FLIGHT);
});

test('suggestions have a limit of their own', async () => {
  const { world, ada } = await startTiny();
  const suggest = async () => JSON.stringify(await world.discord.autocomplete(ada.seat, 'do', 'text', 'for'));
  const release = await holdDatabase(world);
  const admitted = times(MOST_IN_FLIGHT, suggest);
  const move = ada.press('Inventory');
  expect(await suggest()).toContain('[]');
  await release();
  for (const suggestions of await Promise.all(admitted)) expect(suggestions).toMatch(/forward/i);
  expect(await move).not.toContain('Too many');
  await eventually(() => metricsOf(world)).toContain('{reason="autocomplete_limit"} 1\n');
});
