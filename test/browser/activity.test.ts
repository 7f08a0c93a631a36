import { Hono } from 'hono';
import { expect, onTestFinished, test } from 'vitest';
import { type App, startApp } from '../../src/app/app.ts';
import { findBundledCampaign } from '../../src/app/campaign-files.ts';
import { createLog } from '../../src/app/log.ts';
import { playgroundTarget } from '../../src/app/playground.ts';
import type { Settings } from '../../src/app/settings.ts';
import { timeText } from '../../src/commands/arcade/boards.ts';
import { arcadeLevels } from '../../src/game/arcade/content/levels.ts';
import { arcadeSections } from '../../src/game/arcade/content/schema.ts';
import { encodeLog } from '../../src/game/arcade/log.ts';
import { KEY } from '../../src/game/arcade/units.ts';
import { freshDatabase } from '../support/world.ts';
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
const pibs = findBundledCampaign('pibs');
const [levelId = ''] = Object.keys(pibs.levels);
const game = {
  ...pibs,
  arcade: arcadeSections.arcade.parse({ [levelId]: { par: 5, map: COURSE.trim() } }),
  arcadeLogs: {},
};

/** Runs to the exit, with one hop that makes the run this player's own. */
function logWith({ waiting, hopAt }: { waiting: number; hopAt: number }): string {
  const keysAt = (tick: number) =>
    tick < 0 ? 0 : KEY.right | (tick >= hopAt && tick < hopAt + 4 ? KEY.up : 0);
  return encodeLog(
    arcadeLevels(game)[0],
    Array.from({ length: 400 }, (_, tick) => keysAt(tick - waiting)),
  );
}

async function startPlayground(): Promise<string> {
  let app: App | undefined;
  const settings = { HOST: '127.0.0.1', PORT: 0, DATABASE_URL: await freshDatabase() } as Settings;
  const { options, close } = await playgroundTarget(settings, new Hono(), () => app);
  onTestFinished(async () => {
    await app?.stop();
    await close?.();
  });
  app = await startApp({
    ...options,
    campaigns: [game],
    turnSeconds: 60,
    drawingWorker: null,
    log: createLog('error'),
  });
  return new URL(options.connection.apiUrl as string).origin;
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
  const address = await startPlayground();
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
  await tab.page.goto(await startPlayground());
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
