import { setTimeout as sleep } from 'node:timers/promises';
import type { App } from './app.ts';
import { readBundledCampaigns } from './content.ts';
import { during, Failure } from './failure.ts';
import { healthRoutes, listen } from './health.ts';
import { createLog } from './log.ts';
import { readSettings } from './settings.ts';

/** Docker kills a container ten seconds after asking it to stop. */
const STOP_WITHIN_MS = 8000;

const NO_TOKEN =
  'DISCORD_TOKEN is not set. Create an application at https://discord.com/developers/applications, press Reset Token on its Bot page, and put DISCORD_TOKEN=... in a .env file here.';

/** Runs the bot until it is told to stop. */
export async function run(): Promise<void> {
  const settings = readSettings(process.env, '.env', console.warn);
  const { DISCORD_TOKEN: token, HOST: host, PORT: port } = settings;
  const campaigns = readBundledCampaigns();
  if (!token) throw new Failure(NO_TOKEN);

  let app: App | undefined;
  const routes = healthRoutes(() => app);
  await during(`Cannot listen on HOST ${host}, PORT ${port}`, () => listen(routes, host, port));
  // Loaded late, so that a bad setting is reported without waiting for discord.js.
  const { startApp } = await import('./app.ts');
  app = await startApp({
    connection: {
      token,
      apiUrl: settings.DISCORD_API_URL,
      shardCount: settings.SHARD_COUNT,
      shardIds: settings.SHARD_IDS,
    },
    databaseUrl: settings.DATABASE_URL ?? 'data/gatebound.db',
    redisUrl: settings.REDIS_URL,
    turnSeconds: settings.BATTLE_TIMEOUT_SECONDS,
    campaigns,
    log: createLog(settings.LOG_LEVEL),
  });

  // Listening for good, because npm passes Ctrl+C on a second time.
  const asked = new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
  console.log(`Gatebound is ready. Invite it to a server, then type /play:\n${app.bot.inviteLink}`);
  try {
    await Promise.race([asked, app.bot.dismissed]);
  } finally {
    await Promise.race([app.stop(), sleep(STOP_WITHIN_MS)]);
  }
}
