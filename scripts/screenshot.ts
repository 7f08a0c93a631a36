// Plays the playground up to a battle in Chromium, and takes the README's picture.
// Usage: npm run screenshot [-- FILE]
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { Tab } from '../test/browser/tab.ts';
import { launchChromium } from '../test/support/chromium.ts';

const MAIN = resolve('dist/src/cli/main.js');
const SEED = '7';
const [path = 'docs/playground.png'] = process.argv.slice(2);

const moves = execFileSync(process.execPath, [MAIN, 'solve', 'hells-gate', '--seed', SEED], {
  encoding: 'utf8',
}).split('\n');
const browser = await launchChromium();
const cwd = mkdtempSync(join(tmpdir(), 'gatebound-screenshot-'));
const program = spawn(process.execPath, [MAIN], { cwd, env: { PORT: '0' }, stdio: ['ignore', 'pipe', 2] });
const closed = once(program, 'close');
try {
  const [greeting] = await Promise.race([once(program.stdout ?? program, 'data'), closed]);
  const tab = new Tab(await browser.newPage({ viewport: { width: 1080, height: 890 } }));
  await tab.page.goto(String(greeting).match(/http:\S+/)?.[0] ?? '');
  await tab.button('Play as Ranger').waitFor();
  // Only a guardian's battle opens with a charge, and then an attack.
  await tab.type(`/play campaign:hells-gate seed:${SEED}`, ...moves.slice(0, moves.indexOf('charge') + 2));
  await tab.box.blur();
  await tab.last.getByRole('img').evaluate((picture: HTMLImageElement) => picture.decode());
  await tab.page.screenshot({ path });
  console.log(`Wrote ${path}`);
} finally {
  await browser.close();
  program.kill();
  await closed;
  rmSync(cwd, { recursive: true, force: true, maxRetries: 5 });
}
