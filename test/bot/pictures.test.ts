import { writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { createLog } from '../../src/app/log.ts';
import type { Picture } from '../../src/game/kernel/picture.ts';
import type { Message } from '../../src/playground/discord/local-discord.ts';
import { RenderPool } from '../../src/render/render-pool.ts';
import { buttonsOf, componentsOf, messageOf, type Player } from '../support/player.ts';
import { slowNextCommit } from '../support/slow-commit.ts';
import { scratchFolder, startWorld } from '../support/world.ts';

type Gallery = { items: { description: string; media: { url: string } }[] };

const pictureOn = (player: Player) =>
  (componentsOf(player.screen).find(({ type }) => type === 12) as Gallery | undefined)?.items[0];

function workerThat(body: string): string {
  const file = join(scratchFolder(), 'worker.mjs');
  writeFileSync(file, `export default async (picture) => { ${body} };`);
  return file;
}

async function play(drawingWorker?: string, turnSeconds = 60) {
  const world = await startWorld({ drawingWorker, turnSeconds });
  const ada = world.join('Ada');
  await ada.command('play', { seed: 3 });
  return { world, ada };
}

test('each screen uploads its picture, with alt text, and so does a timeout', async () => {
  const { world, ada } = await play();
  // On a loaded machine the first may come before the drawing thread has started.
  await expect.poll(async () => (await ada.do('look')) && pictureOn(ada), { timeout: 30_000 }).toBeDefined();
  await ada.press('Forward');
  expect(pictureOn(ada)?.description).toContain('The Silence');
  const bytes = Buffer.from(await (await fetch(pictureOn(ada)?.media.url ?? '')).arrayBuffer());
  expect(bytes.subarray(0, 3).toString('hex')).toBe('ffd8ff');

  await ada.press('Inventory');
  expect(pictureOn(ada)).toBeUndefined();
  expect(ada.screen.attachments).toEqual([]);
  await ada.press('Close', 'Map');
  expect(pictureOn(ada)?.description).toContain('2 of 50 rooms');

  await ada.press('Close', 'Forward');
  await world.app.db.updateTable('runs').set({ due_at: Date.now() }).execute();
  await expect.poll(() => ada.text).toContain('You lost the battle');
  expect(pictureOn(ada)?.description).toMatch(/defeat/i);
});

test.each([
  ['fails', 'throw new Error("out of ink");'],
  ['hangs', 'await new Promise(() => {});'],
  ['ends its thread', 'process.exit(1);'],
])('when drawing %s, the turn goes on as text', async (_, body) => {
  const { ada } = await play(workerThat(body));
  expect(await ada.press('Forward')).toContain('Welcome to the Silence.');
  expect(pictureOn(ada)).toBeUndefined();
});

test.each([
  [413, 40005],
  [400, 50035],
  [403, 50013],
  [500, 0],
  [503, 0],
])('when Discord refuses the upload with %i, the turn goes on as text', async (status, code) => {
  const { world, ada } = await play(workerThat('return new Uint8Array(9);'));
  world.discord.intercept(({ body }) =>
    JSON.stringify(body).includes('attachment://') ? { status, code } : undefined,
  );
  expect(await ada.press('Forward')).toContain('Welcome to the Silence.');
  expect(world.requests.map((request) => request.status)).toContain(status);
  expect(pictureOn(ada)).toBeUndefined();
});

const hasPicture = (message: Message) => componentsOf(message).some(({ type }) => type === 12);

test('a turn that has waited long goes out as text, even if its picture is cached', async () => {
  const { world, ada } = await play(workerThat('return new Uint8Array(9);'));
  await expect.poll(async () => (await ada.do('look')) && pictureOn(ada), { timeout: 30_000 }).toBeDefined();
  const look = buttonsOf(ada.screen)[0].custom_id.replace(/choose.*/, 'look');
  const click = () => world.discord.click(ada.seat, ada.screen, look);
  const storing = slowNextCommit(world, 1300);
  expect(hasPicture(messageOf((await Promise.all([click(), storing]))[0]))).toBe(false);
  expect(hasPicture(messageOf(await click()))).toBe(true);
});

test('five quick votes on a slow line keep their pictures', async () => {
  const { world, ada } = await play(workerThat('return new Uint8Array(9);'));
  await expect
    .poll(async () => (await ada.command('play', { party: true })) && pictureOn(ada), { timeout: 30_000 })
    .toBeDefined();
  const voters = [ada, ...[...'BCDEFGH'].map((name) => world.join(name))];
  for (const voter of voters.slice(1)) await voter.click('Join', ada.screen);
  world.discord.intercept(() => ({ delayMs: 400 }));
  const screen = ada.screen;
  const answers = await Promise.all(voters.slice(0, 5).map((voter) => voter.click('Forward', screen)));
  expect(answers.map(messageOf).map(hasPicture)).toEqual([true, true, true, true, true]);
});

test('when more pictures are wanted than can be drawn, the rest are dropped without waiting', async () => {
  const renderPool = new RenderPool({
    workerFile: workerThat('await new Promise(() => {});'),
    log: createLog('silent'),
  });
  onTestFinished(() => renderPool.close());
  const order: number[] = [];
  await Promise.all(
    [...Array(100).keys()].map((n) => renderPool.draw({ alt: `${n}` } as Picture).then(() => order.push(n))),
  );
  expect(order.indexOf(99)).toBeLessThan(order.indexOf(0));
});

test('the drawing thread takes pictures in order, and runs its event loop, which frees memory', async () => {
  const workerFile = workerThat(`
    globalThis.n = (globalThis.n ?? 0) + 1;
    setImmediate(() => { globalThis.hasLooped = 1; });
    return new Uint8Array([n, globalThis.hasLooped]);`);
  const renderPool = new RenderPool({ workerFile, log: createLog('silent') });
  onTestFinished(() => renderPool.close());
  const draw = (alt: string) => renderPool.draw({ alt } as Picture);
  await expect.poll(() => draw('first')).toBeDefined();
  const drawn = await Promise.all([...'abcdefgh'].map(draw));
  // With more threads, each counts for itself.
  if (availableParallelism() <= 2) expect(drawn.map((bytes) => bytes?.[0])).toEqual([2, 3, 4, 5, 6, 7, 8, 9]);
  let more = 0;
  await expect.poll(async () => (await draw(`${more++}`))?.[1]).toBe(1);
});

test('equal pictures are drawn once, and the cache stays within its bytes', async () => {
  const workerFile = workerThat(
    'globalThis.n = (globalThis.n ?? 0) + 1; return new Uint8Array(100).fill(n);',
  );
  const renderPool = new RenderPool({ workerFile, log: createLog('silent'), cacheBytes: 250 });
  onTestFinished(() => renderPool.close());
  const draw = (alt: string) => renderPool.draw({ alt } as Picture);
  await expect.poll(() => draw('a')).toBeDefined();
  const [first, second] = await Promise.all([draw('b'), draw('b')]);
  expect(second).toBe(first);
  expect(await draw('b')).toBe(first);
  for (const alt of 'cdef') await draw(alt);
  expect(renderPool.cachedBytes).toBe(200);
});

test('the map takes the player to a known room in one choice, but not under the clock', async () => {
  const world = await startWorld();
  const ada = world.join('Ada');
  await ada.command('play', { seed: 3 });
  await ada.press('Forward');
  expect(await ada.command('map')).toContain(
    'Exits not yet taken: forward from The Silence; left from The Silence',
  );
  const list = componentsOf(ada.screen).find(({ type }) => type === 3)?.custom_id ?? '';
  const travel = async (to: string) => ada.read(await world.discord.click(ada.seat, ada.screen, list, [to]));
  expect(await travel('travel:reception')).toContain('That cannot be done here.');
  expect(await travel('travel:default')).toContain('Welcome to the Default.');
  expect(await ada.do('go to the silence')).toContain('Welcome to the Silence.');

  expect(await ada.press('Forward', 'Map')).toContain('You cannot travel while the clock runs.');
  expect(componentsOf(ada.screen).some(({ type }) => type === 3)).toBe(false);
});
