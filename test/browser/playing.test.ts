import { expect, test } from 'vitest';
import { launchPlayground } from '../cli/program.ts';
import { scratchFolder } from '../support/world.ts';
import { expectAccessible, openTab, textOf } from './browser.ts';

const MARKUP = '<img src=x onerror=alert(1)> **loud**';

test('a visitor plays in the browser, through a reload and a restart', async (context) => {
  const tab = await openTab(context);
  const { page } = tab;
  const cwd = scratchFolder();
  const first = await launchPlayground({ cwd, env: { BATTLE_TIMEOUT_SECONDS: '600' } });
  await page.goto(first.address.href);

  // Starting, by keyboard alone. This game's seed is random, so it goes only far enough to score.
  await tab.button('Play as Ranger').waitFor();
  await expectAccessible(tab);
  await tab.keys('Enter');
  await textOf(tab.last).toContain('Choose your adventure');
  await expectAccessible(tab);
  await tab.keys('1', '1');
  await textOf(tab.last).toContain('Taken: Royal teaspoon');
  await tab.keys('w');
  expect(await page.locator('article:focus-within').count()).toBe(1);

  // The picker, with a key for each step.
  await tab.keys('/', 'p', 'l');
  await page.getByRole('option', { name: '/play' }).waitFor();
  await tab.keys('Tab');
  await page.getByRole('option', { name: 'seed:' }).waitFor();
  await expectAccessible(tab);
  await page.getByRole('option', { name: 'seed:' }).click();
  await tab.keys('7', 'Enter');
  await tab.press('Yes, start a new game');

  // Walking, faster than the bot answers.
  await tab.keys('w', 'ArrowDown', 'ArrowUp', 's', 'w');
  await textOf(tab.last).toContain('Room 2');

  // A riddle, at phone width.
  await page.setViewportSize({ width: 360, height: 740 });
  await tab.box.fill('forw');
  await page.getByRole('option', { name: 'forward' }).waitFor();
  await tab.type('left');
  await tab.press('Answer');
  await expectAccessible(tab);
  await page.getByLabel('Your answer').fill(MARKUP);
  await tab.keys('Enter');
  await tab.button('Reveal spoiler').click();
  await textOf(tab.last).toContain(MARKUP);
  expect(await page.locator('img[src=x]').count()).toBe(0);
  expect(await page.getByRole('log').evaluate((log) => log.scrollWidth)).toBeLessThanOrEqual(360);
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(360);
  await expectAccessible(tab);
  await tab.press('Answer');
  expect(await page.getByRole('dialog').innerText()).toContain('pale sisters');
  await page.getByLabel('Your answer').fill('garlic');
  await tab.press('Submit');
  await textOf(tab.last).toContain('Room 3');
  await page.setViewportSize({ width: 1280, height: 800 });

  // The map's picture and select, then a battle.
  await tab.type('/save 2', '/map');
  await tab.last.getByRole('img').evaluate((picture: HTMLImageElement) => picture.decode());
  await tab.last.locator('[aria-haspopup]').click();
  await expectAccessible(tab);
  await page.getByRole('menuitemcheckbox', { name: 'The Default' }).click();
  await textOf(tab.last).toContain('Room 1');
  await tab.type('forward', 'forward');
  const clock = tab.last.getByRole('timer');
  await clock.waitFor();
  for (let blow = 0; blow < 20 && (await clock.count()) > 0; blow++) await tab.press('Kick');
  await textOf(tab.last).toContain('Talk to Porter');
  await page.reload();
  await textOf(tab.last).toContain('Talk to Porter');

  // A neighbour is refused in private.
  await tab.press('Bard', 'Inventory');
  await textOf(tab.last).toMatch(/Play my own game.*Only you can see this/s);
  await tab.press('Ranger');
  await textOf(page.getByRole('log')).not.toContain('Play my own game');
  await tab.press('Bard', 'Dismiss');
  await textOf(page.getByRole('log')).not.toContain('Play my own game');
  await tab.press('Play as Bard', "The Journey Beyond Hell's Gate");
  await tab.type('forward', '/leaderboard');
  await textOf(tab.last).toMatch(/Leaderboard(?=.*Ranger).*Bard/is);
  await tab.press('night-shift');
  await tab.type('/leaderboard');
  await textOf(tab.last).toContain('Nobody has scored here yet');
  await tab.press('adventure', 'Ranger');

  // A restart, now with a short clock.
  first.child.kill('SIGTERM');
  await first.ended;
  await textOf(page.getByRole('alert')).toContain('Reconnecting');
  await launchPlayground({ cwd, env: { PORT: first.address.port, BATTLE_TIMEOUT_SECONDS: '2' } });
  await tab.press('Play as Ranger');
  await textOf(tab.last).toContain('Talk to Porter');
  await tab.type('/load slot:2');
  await tab.press('Yes, load slot 2');
  await textOf(tab.last).toContain('Room 3');
  await tab.type('right', 'forward');
  await textOf(tab.last).toContain('Time ran out.');
});
