import { type ChildProcess, spawn } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import type { LocalDiscord } from '../../src/playground/discord/local-discord.ts';
import { killed, printed } from './child.ts';

export { killed, printed };

const MAIN = fileURLToPath(new URL('../../dist/src/cli/main.js', import.meta.url));

/** The built bot in a process of its own. It takes no setting from the developer's shell or `.env`. */
export async function spawnBot(
  discord: LocalDiscord,
  folder: string,
  settings: Record<string, string> = {},
): Promise<ChildProcess> {
  const child = spawn(process.execPath, [MAIN], {
    cwd: folder,
    env: {
      DISCORD_TOKEN: discord.botToken,
      DISCORD_API_URL: discord.apiUrl,
      DATABASE_URL: join(folder, 'test.db'),
      PORT: '0',
      ...settings,
    },
  });
  onTestFinished(() => killed(child));
  await printed(child, 'Gatebound is ready');
  return child;
}
