import { expect, test } from 'vitest';
import { timeText } from '../../src/commands/arcade/boards.ts';
import { arcadeLevels } from '../../src/game/arcade/content/levels.ts';
import { encodeLog } from '../../src/game/arcade/log.ts';
import { KEY } from '../../src/game/arcade/units.ts';
import { pibsWith, servePlayground } from './arcade.ts';
import { expectAccessible, openTab, PHONE, textOf } from './browser.ts';
import type { Tab } from './tab.ts';

// A result waits for as long as its level takes, so the course is a few seconds long.
const COURSE = `
..........................
..........................
..........................
..........................
..........................
.@.........o............E.
##########################
`;
const game = pibsWith(COURSE);

/** Runs to the exit, with one hop that makes the run this player's own. */
function logWith({ waiting, hopAt }: { waiting: number; hopAt: number }): string {
  const keysAt = (tick: number) =>
    tick < 0 ? 0 : KEY.right | (tick >= hopAt && tick < hopAt + 4 ? KEY.up : 0);
  return encodeLog(
    arcadeLevels(game)[0],
    Array.from({ length: 400 }, (_, tick) => keysAt(tick - waiting)),
  );
}

/** A rival is a drawing, so this notes the words that are painted on any canvas. */
const NOTE_PAINTED_WORDS = `window.painted = new Set();
for (const { prototype } of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D]) {
  const { fillText } = prototype;
  prototype.fillText = function (...args) { painted.add(args[0]); fillText.apply(this, args); };
}`;

const frameOf = ({ page }: Tab) => page.frameLocator('iframe');
const inFrame = <Value>(tab: Tab, script: string) =>
  frameOf(tab)
    .locator('body')
    .evaluate((_, code) => new Function(`return ${code}`)(), script) as Promise<Value>;

test('two players race in the Activity, see each other, and both times reach /leaderboard', async (context) => {
  const address = await servePlayground(game);
  const [ranger, bard] = [
    await openTab(context, { viewport: { width: 800, height: 500 } }),
    await openTab(context, PHONE),
  ];
  for (const { page } of [ranger, bard]) {
    await page.addInitScript(NOTE_PAINTED_WORDS);
    await page.goto(address);
  }
  await ranger.type('/arcade game:pibs');
  await frameOf(ranger).getByRole('button', { name: 'Start Game' }).waitFor();
  await bard.page.getByLabel('Play as').selectOption('Bard');
  await bard.settled();
  await bard.press('Launch the Activity');
  await textOf(frameOf(bard).locator('body')).toContain('You are playing as Bard');
  await textOf(ranger.page.getByLabel('In this Activity')).toBe('Ranger, Bard');
  expect(await bard.page.locator('iframe').boundingBox()).toMatchObject({ x: 0, width: 360 });

  await inFrame(ranger, `arcade.playLog('${logWith({ waiting: 0, hopAt: 10 })}')`);
  await inFrame(bard, `arcade.playLog('${logWith({ waiting: 30, hopAt: 20 })}')`);
  await frameOf(ranger).getByRole('button', { name: 'Start a race' }).click();
  const times: string[] = [];
  for (const [tab, rival] of [
    [ranger, 'Bard'],
    [bard, 'Ranger'],
  ] as const) {
    await textOf(frameOf(tab).getByRole('dialog')).toContain('Your best time yet!');
    await textOf(frameOf(tab).getByRole('table', { name: 'The race' })).toContain(rival);
    expect(await inFrame(tab, '[...painted]')).toContain(rival);
    times.push(timeText(await inFrame(tab, 'arcade.state().tick')));
  }

  await bard.press('Close the Activity');
  await textOf(ranger.page.getByLabel('In this Activity')).toBe('Ranger');
  await bard.type('/leaderboard board:Arcade times');
  await textOf(bard.last).toMatch(new RegExp(`Ranger.*${times[0]}[^]*Bard.*${times[1]}`));
});

test('the open Activity has the keys, and closing it gives them back to the chat', async (context) => {
  const tab = await openTab(context, { viewport: { width: 800, height: 500 } });
  await tab.page.goto(await servePlayground(game));
  await tab.type('/play campaign:pibs');
  await tab.press('Play in real time');
  await frameOf(tab).getByRole('button', { name: 'Start Game' }).waitFor();
  expect(await inFrame(tab, 'document.hasFocus()')).toBe(true);
  await tab.page.getByLabel('In this Activity').click();
  expect(await inFrame(tab, 'document.hasFocus()')).toBe(true);
  await expectAccessible(tab);

  await tab.press('Close the Activity');
  const before = await tab.last.innerText();
  await tab.keys('1');
  await textOf(tab.last).not.toBe(before);
});
