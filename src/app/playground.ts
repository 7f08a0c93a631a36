import { join } from 'node:path';
import type { Hono } from 'hono';
import { ARCADE_PATH } from '../arcade/protocol.ts';
import { startPlayground } from '../playground/server/playground.ts';
import { PACKAGE_FOLDER } from './files.ts';
import type { RunTarget } from './run-target.ts';
import { databaseUrlOf, type Settings } from './settings.ts';

/** The bot on a local Discord, with a page to play in. Redis and shards belong to a real bot, and are left alone. */
export async function playgroundTarget(settings: Settings, routes: Hono): Promise<RunTarget> {
  const discord = await startPlayground({
    host: settings.HOST,
    port: settings.PORT,
    pageFolder: join(PACKAGE_FOLDER, 'dist/page'),
    activityPath: ARCADE_PATH,
    shortcuts: { start: 'play', plainText: 'do' },
    routes,
  });
  return {
    options: {
      connection: { token: discord.botToken, apiUrl: discord.apiUrl },
      keepsRemovedServers: true,
      databaseUrl: databaseUrlOf(settings),
    },
    greeting: (): string =>
      `Gatebound is ready. Play it in your browser: ${discord.origin}\nThis is the playground. To run the bot on Discord, set DISCORD_TOKEN; see .env.example.`,
    close: (): Promise<void> => discord.close(),
  };
}
