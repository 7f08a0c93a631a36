import { within } from '../clock/within.ts';
import type { App } from './app.ts';
import { readBundledCampaigns } from './content.ts';
import { during } from './failure.ts';
import { healthRoutes } from './health.ts';
import { tuneHeap } from './heap.ts';
import { createLog } from './log.ts';
import { readSettings } from './settings.ts';
import { discordVenue } from './venue.ts';

/** Docker kills a container ten seconds after asking it to stop. */
const STOP_WITHIN_MS = 8500;
const START_GRACE_MS = 500;

/** Runs the bot, in the playground if there is no token, until it is told to stop. */
export async function run(): Promise<void> {
  // Listening for good, because npm passes Ctrl+C on a second time.
  const asked = new Promise<undefined>((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => resolve(undefined));
  });
  tuneHeap();
  const settings = readSettings(process.env, '.env', console.warn);
  const { DISCORD_TOKEN: token, HOST: host, PORT: port } = settings;
  const campaigns = readBundledCampaigns();

  let app: App | undefined;
  const routes = healthRoutes(() => app);
  const venue = await during(`Cannot listen on HOST ${host}, PORT ${port}`, async () =>
    token
      ? discordVenue(settings, routes, token)
      : (await import('./playground.ts')).playgroundVenue(settings, routes),
  );
  // Loaded late, so that a bad setting is reported without waiting for discord.js.
  const { startApp } = await import('./app.ts');
  const starting = startApp({
    ...venue.options,
    turnSeconds: settings.BATTLE_TIMEOUT_SECONDS,
    campaigns,
    log: createLog(settings.LOG_LEVEL),
  });
  // Turns may be in flight before the start is complete, so a stop gives it a moment to finish.
  app = await Promise.race([starting, asked.then(() => within(START_GRACE_MS, starting))]);
  if (!app) return;

  console.log(venue.greeting(app));
  try {
    await Promise.race([asked, app.bot.dismissed]);
  } finally {
    await within(STOP_WITHIN_MS, app.stop().finally(venue.close));
  }
}
