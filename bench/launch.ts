import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { LocalDiscord } from '../src/playground/discord/local-discord.ts';
import { type Figure, percentile } from './figures.ts';

const LAUNCHES = 5;

/** From the start of the process, with no database yet, to its first line of output. */
async function launchSeconds(settings: Record<string, string>): Promise<number> {
  const cwd = mkdtempSync(join(tmpdir(), 'gatebound-'));
  const began = performance.now();
  const child = spawn(process.execPath, [resolve('dist/src/cli/main.js')], {
    cwd,
    env: { PORT: '0', ...settings },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  await once(child.stdout, 'data', { signal: AbortSignal.timeout(30_000) });
  const seconds = (performance.now() - began) / 1000;
  child.kill();
  await once(child, 'exit');
  rmSync(cwd, { recursive: true });
  return seconds;
}

export async function launchFigures(): Promise<Figure[]> {
  const times: number[] = [];
  for (let launch = 0; launch < LAUNCHES; launch++) {
    const discord = await LocalDiscord.start();
    times.push(await launchSeconds({ DISCORD_TOKEN: discord.botToken, DISCORD_API_URL: discord.apiUrl }));
    await discord.close();
  }
  return [{ work: 'Launch to ready, median', measured: percentile(times, 0.5), unit: 's', limit: 4 }];
}
