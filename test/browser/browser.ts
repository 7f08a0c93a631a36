import axe from 'axe-core';
import type { Browser, BrowserContextOptions, Locator } from 'playwright-core';
import { expect, onTestFinished, type TestContext } from 'vitest';
import { chromiumPath, launchChromium, NO_CHROMIUM } from '../support/chromium.ts';
import { Tab } from './tab.ts';

export const DESKTOP: BrowserContextOptions = { viewport: { width: 1280, height: 800 } };
export const PHONE: BrowserContextOptions = { viewport: { width: 360, height: 640 }, hasTouch: true };

/** Shared by the tabs of one test. */
let shared: Promise<Browser> | undefined;

function sharedBrowser(): Promise<Browser> {
  if (shared) return shared;
  const browser = launchChromium();
  shared = browser;
  onTestFinished(async () => {
    shared = undefined;
    await (await browser).close();
  });
  return browser;
}

/** Without Chromium the test is skipped, or fails under REQUIRE_SERVICES=1. */
export async function openTab(
  { skip }: Pick<TestContext, 'skip'>,
  screen = DESKTOP,
  browser = sharedBrowser,
): Promise<Tab> {
  if (!chromiumPath && process.env.REQUIRE_SERVICES !== '1') skip(NO_CHROMIUM);
  const page = await (await browser()).newPage(screen);
  const faults: string[] = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (line) => /Content Security|Trusted/.test(line.text()) && faults.push(line.text()));
  page.on('request', (request) => {
    if (!request.url().startsWith('http://127.0.0.1:')) faults.push(request.url());
  });
  onTestFinished(() => expect(faults).toEqual([]));
  return new Tab(page);
}

export function textOf(locator: Locator) {
  return expect.poll(() => locator.innerText(), { timeout: 30_000, interval: 30 });
}

export async function expectAccessible({ page }: Tab): Promise<void> {
  if (!(await page.evaluate('"axe" in window'))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>('axe.run({ resultTypes: ["violations"] })');
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect(serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
}
