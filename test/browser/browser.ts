import axe from 'axe-core';
import type { Locator } from 'playwright-core';
import { expect, onTestFinished, type TestContext } from 'vitest';
import { chromiumPath, launchChromium, NO_CHROMIUM } from '../support/chromium.ts';
import { Tab } from './tab.ts';

/** Without Chromium the test is skipped, or fails under REQUIRE_SERVICES=1. */
export async function openTab({ skip }: Pick<TestContext, 'skip'>): Promise<Tab> {
  if (!chromiumPath && process.env.REQUIRE_SERVICES !== '1') skip(NO_CHROMIUM);
  const browser = await launchChromium();
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  const faults: string[] = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (line) => /Content Security|Trusted/.test(line.text()) && faults.push(line.text()));
  page.on('request', (request) => {
    if (!request.url().startsWith('http://127.0.0.1:')) faults.push(request.url());
  });
  onTestFinished(async () => {
    await browser.close();
    expect(faults).toEqual([]);
  });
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
