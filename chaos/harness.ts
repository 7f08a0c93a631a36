import { EventEmitter } from 'node:events';
import { join } from 'node:path';
import { LocalDiscord } from '../src/playground/discord/local-discord.ts';
import { launchPostgres, type PostgresServer } from '../test/support/postgres-server.ts';
import { launchRedis, type RedisServer } from '../test/support/redis-server.ts';
import { BotProcess } from './bot-process.ts';
import { Counter } from './counter.ts';
import { until } from './until.ts';
import { Uptime } from './uptime.ts';

export const CLOCK_MS = 6000;
/** How long a player stares at a deferred answer before trying something else. */
const DEFERRED_WAIT_MS = 8000;

export interface HarnessOptions {
  database: 'sqlite' | 'postgres';
  sabotage?: string;
}

/** The bot and all that it depends on, each on loopback and each the storm's own to break. */
export interface Harness {
  discord: LocalDiscord;
  bot: BotProcess;
  redis: RedisServer;
  postgres?: PostgresServer;
  databaseUrl: string;
  uptime: Uptime;
  counter: Counter;
  /** Emits each new or changed message under its channel's id. */
  channels: EventEmitter;
  /** Faults are being injected. */
  isStormy: boolean;
}

export async function untilBotIsUp({ uptime }: Harness): Promise<void> {
  if (!(await until(() => uptime.isUp))) throw new Error('The bot did not come back');
}

export async function killBot({ bot, discord, uptime }: Harness): Promise<void> {
  uptime.lose('gateway');
  await bot.kill();
  // Its last frames may still be on their way, and must not be taken for the next process's.
  discord.dropGateway();
  uptime.lose('gateway');
}

/** Ends every process that it started, however `use` ends. */
export async function withHarness<Result>(
  folder: string,
  { database, sabotage }: HarnessOptions,
  use: (harness: Harness) => Promise<Result>,
): Promise<Result> {
  const discord = await LocalDiscord.start({ deferredWaitMs: DEFERRED_WAIT_MS });
  const uptime = new Uptime();
  discord.on('ready', () => uptime.regain('gateway'));
  const channels = new EventEmitter();
  discord.on('message', (message) => channels.emit(message.channel_id, message));
  let redis: RedisServer | undefined;
  let postgres: PostgresServer | undefined;
  let bot: BotProcess | undefined;
  try {
    redis = await launchRedis();
    postgres = database === 'postgres' ? await launchPostgres({ isDurable: true }) : undefined;
    const databaseUrl = (await postgres?.newDatabase()) ?? join(folder, 'gatebound.db');
    const settings = {
      DISCORD_TOKEN: discord.botToken,
      DISCORD_API_URL: discord.apiUrl,
      DATABASE_URL: databaseUrl,
      REDIS_URL: redis.url,
      BATTLE_TIMEOUT_SECONDS: `${CLOCK_MS / 1000}`,
      PORT: '0',
    };
    bot = new BotProcess(folder, settings, sabotage);
    return await use({
      discord,
      bot,
      redis,
      postgres,
      databaseUrl,
      uptime,
      channels,
      counter: new Counter(),
      isStormy: false,
    });
  } finally {
    await bot?.kill();
    await Promise.all([redis?.kill(), postgres?.close(), discord.close()]);
  }
}
