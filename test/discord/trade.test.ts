import { expect, test } from 'vitest';
import { findBundledCampaign } from '../../src/cli/content.ts';
import { takesSlot } from '../../src/game/kernel/items.ts';
import { type GameState, topFrame } from '../../src/game/kernel/state.ts';
import { decodeSave, encodeSave } from '../../src/game/save/format.ts';
import { tableAt } from '../support/game.ts';
import { startWorld } from '../support/world.ts';

const keepers = findBundledCampaign('keepers');
const market = tableAt(
  keepers,
  (state) => topFrame(state).mode === 'shop' && keepers.shops[topFrame(state).id].buys,
).state;

async function atMarket(hero: Partial<GameState['hero']>) {
  const world = await startWorld({ campaigns: [keepers] });
  const ada = world.join('Ada');
  const { db } = world.app;
  await ada.command('play');
  await db
    .updateTable('runs')
    .set({ state: encodeSave({ ...market, hero: { ...market.hero, ...hero } }) })
    .execute();
  await ada.command('play');
  const heroNow = async () =>
    decodeSave((await db.selectFrom('runs').select('state').executeTakeFirstOrThrow()).state).hero;
  return { ada, heroNow };
}

const others = Object.keys(keepers.items).filter((id) => takesSlot(keepers.items[id]) && id !== 'johnnycake');
const fullBag = Object.fromEntries(
  ['dagger', ...others.slice(0, keepers.about.hero.bagSlots)].map((id) => [id, 1]),
);

test.each([
  ['sell tin lantern', {}, 'key item'],
  ['buy johnnycake', { gold: 0 }, 'and you have 0'],
  ['buy johnnycake', { gold: 99, items: fullBag }, 'bag is full'],
])('"%s" is refused with the reason, and gold and bag stay as they were (%#)', async (text, hero, reason) => {
  const { ada, heroNow } = await atMarket(hero);
  const before = await heroNow();
  expect(await ada.do(text)).toContain(reason);
  expect(await heroNow()).toEqual(before);
});

test('a purchase clicked twice at once is made once, and both clicks are answered', async () => {
  const { ada, heroNow } = await atMarket({ gold: 50, items: { dagger: 1 } });
  const answers = await Promise.all([ada.click('Buy Johnnycake'), ada.click('Buy Johnnycake')]);
  expect(answers.map(({ kind }) => kind)).toEqual(['update', 'update']);
  expect(await heroNow()).toMatchObject({
    gold: 50 - (keepers.items.johnnycake.price ?? 0),
    items: { johnnycake: 1 },
  });
});
