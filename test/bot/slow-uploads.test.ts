import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { InteractionResponseType as Callback } from 'discord.js';
import { expect, test } from 'vitest';
import type { Answer } from '../../src/playground/discord/local-discord.ts';
import { componentsOf, isPrivate, messageOf } from '../support/player.ts';
import { eventually, scratchFolder, startWorld } from '../support/world.ts';

const hasPicture = (answer: Answer) => componentsOf(messageOf(answer)).some(({ type }) => type === 12);

/** Ada in the first room, whose picture is ready. The next room's takes `drawMs`. */
async function play(drawMs: number) {
  const drawingWorker = join(scratchFolder(), 'worker.mjs');
  const wait = `if (alt.includes('Silence')) await new Promise((done) => setTimeout(done, ${drawMs}));`;
  writeFileSync(drawingWorker, `export default async ({ alt }) => { ${wait} return new Uint8Array(9); };`);
  const world = await startWorld({ drawingWorker });
  const ada = world.join('Ada');
  await eventually(async () => {
    const answer = await world.discord.command(ada.seat, 'play');
    return ada.read(answer) && hasPicture(answer);
  }).toBe(true);
  const forward = (way: string) =>
    way === 'click' ? ada.click('Forward') : world.discord.command(ada.seat, 'do', { text: 'forward' });
  return { world, ada, forward };
}

test.each(['click', 'command'])('a %s whose picture is late is deferred before the upload', async (way) => {
  const { ada, forward } = await play(1050);
  const answer = await forward(way);
  expect(ada.read(answer)).toContain('Welcome to the Silence.');
  expect([answer.deferred, hasPicture(answer), isPrivate(answer)]).toEqual([true, true, false]);
});

test.each(['click', 'command'])('a %s whose upload outlasts three seconds is still answered', async (way) => {
  const { world, ada, forward } = await play(0);
  const answers: number[] = [Callback.UpdateMessage, Callback.ChannelMessageWithSource];
  world.discord.intercept(({ body }) =>
    answers.includes(Object(body).type) ? { delayMs: 4000 } : undefined,
  );
  const answer = await forward(way);
  expect(ada.read(answer)).toContain('Welcome to the Silence.');
  expect([hasPicture(answer), isPrivate(answer)]).toEqual([true, false]);
  expect(world.logs).toEqual([]);
});
