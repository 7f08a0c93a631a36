import { join } from 'node:path';
import type { Hono } from 'hono';
import { ARCADE_PATH } from '../arcade/protocol.ts';
import { startPlayground } from '../playground/server/playground.ts';
import type { App } from './app.ts';
import { arcadeSite } from './arcade-site.ts';
import { PACKAGE_FOLDER } from './files.ts';
import type { RunTarget } from './run-target.ts';
import { databaseUrlOf, type Settings } from './settings.ts';

/** The bot on a local Discord, with a page to play in. Redis and shards belong to a real bot, and are left alone. */
export async function playgroundTarget(
  settings: Settings,
  routes: Hono,
  currentApp: () => App | undefined,
): Promise<RunTarget> {
  const arcade = arcadeSite(currentApp);
  const discord = await startPlayground({
    host: settings.HOST,
    port: settings.PORT,
    pageFolder: join(PACKAGE_FOLDER, 'dist/page'),
    activityPath: ARCADE_PATH,
    shortcuts: { start: 'play', plainText: 'do' },
    routes: routes.route('/', arcade.routes),
    sockets: arcade.sockets,
  });
  return {
    options: {
      connection: { token: discord.botToken, apiUrl: discord.apiUrl },
      keepsRemovedServers: true,
      arcade: { clientSecret: discord.clientSecret },
      databaseUrl: databaseUrlOf(settings),
    },
    greeting: (): string =>
      `Gatebound is ready. Play it in your browser: ${discord.origin}\nThe real-time games are in the arcade: ${discord.origin}${ARCADE_PATH}\nThis is the playground. To run the bot on Discord, set DISCORD_TOKEN; see .env.example.`,
    close: (): Promise<void> => discord.close(),
  };
}
