import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { serve } from '@hono/node-server';
import type { Hono } from 'hono';
import { isPostgres } from '../db/address.ts';
import type { App, AppOptions } from './app.ts';
import { databaseUrlOf, type Settings } from './settings.ts';

/** Where the bot plays: on Discord, or in the playground. */
export interface RunTarget {
  options: Pick<AppOptions, 'connection' | 'databaseUrl' | 'redisUrl' | 'keepsRemovedServers' | 'arcade'>;
  greeting(app: App): string;
  close?(): Promise<void>;
}

function userInstallText({ userInstallLink }: App['bot']): string {
  return userInstallLink
    ? `Or add it to your own account, and play in any server or group:\n${userInstallLink}`
    : 'To let people add it to their own accounts, tick User Install on the Installation page of the Developer Portal, then restart.';
}

export async function discordTarget(settings: Settings, routes: Hono, token: string): Promise<RunTarget> {
  const { HOST: hostname, PORT: port, DISCORD_CLIENT_SECRET: clientSecret } = settings;
  await once(serve({ fetch: routes.fetch, hostname, port, overrideGlobalObjects: false }), 'listening');
  const databaseUrl = databaseUrlOf(settings);
  // After a typo, or a start in the wrong folder, every game would otherwise seem to be gone.
  const news =
    isPostgres(databaseUrl) || existsSync(databaseUrl)
      ? ''
      : `\nGames are kept in a new database, ${resolve(databaseUrl)}`;
  return {
    options: {
      connection: {
        token,
        apiUrl: settings.DISCORD_API_URL,
        shardCount: settings.SHARD_COUNT,
        shardIds: settings.SHARD_IDS,
      },
      databaseUrl,
      redisUrl: settings.REDIS_URL,
      arcade: clientSecret ? { clientSecret } : undefined,
    },
    greeting: ({ bot }): string =>
      `Gatebound is ready. Invite it to a server, then type /play:\n${bot.inviteLink}\n${userInstallText(bot)}${news}`,
  };
}
