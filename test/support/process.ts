import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import type { LocalDiscord } from '../../src/playground/discord/local-discord.ts';

const MAIN = fileURLToPath(new URL('../../dist/src/cli/main.js', import.meta.url));

export function printed(child: ChildProcess, phrase: string): Promise<void> {
  let output = '';
  return new Promise((resolve, reject) => {
    const hear = (chunk: Buffer) => {
      output += chunk;
      if (output.includes(phrase)) resolve();
    };
    child.stdout?.on('data', hear);
    child.stderr?.on('data', hear);
    child.on('error', reject).on('close', () => reject(new Error(`Ended before "${phrase}":\n${output}`)));
  });
}

export async function killed(child: ChildProcess): Promise<void> {
  if (child.exitCode !== null || child.signalCode !== null) return;
  child.kill('SIGKILL');
  await once(child, 'exit');
}

/** The built bot in a process of its own. It takes no setting from the developer's shell or `.env`. */
export async function spawnBot(discord: LocalDiscord, folder: string): Promise<ChildProcess> {
  const child = spawn(process.execPath, [MAIN], {
    cwd: folder,
    env: {
      DISCORD_TOKEN: discord.botToken,
      DISCORD_API_URL: discord.apiUrl,
      DATABASE_URL: join(folder, 'test.db'),
      PORT: '0',
    },
  });
  onTestFinished(() => killed(child));
  await printed(child, 'Gatebound is ready');
  return child;
}
