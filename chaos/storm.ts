import { readBundledCampaigns } from '../src/app/campaign-files.ts';
import { openDatabase } from '../src/db/database.ts';
import type { Campaign } from '../src/game/kernel/campaign.ts';
import { decodeSave } from '../src/game/save/format.ts';
import type { Server } from '../src/playground/discord/local-discord.ts';
import { Luck } from './luck.ts';
import { troubleAnswers, troubleRedis } from './mischief.ts';
import { strikeOutages } from './outages.ts';
import { PLAYER_FAULTS, Player } from './player.ts';
import type { StormRecord } from './record.ts';
import { backUp, CLOCK_MS, killBot, type Rig } from './rig.ts';
import { until } from './until.ts';

export interface StormOptions {
  seed: number;
  players: number;
  kills: number;
}

const SERVERS = 8;
const CALM_PLAYERS_AT_ONCE = 16;
/** The crowd as a whole sends about a hundred moves a second, whatever its size. */
const THOUGHT_MS_PER_PLAYER = 20;
const LAST_TIMEOUT_WITHIN_MS = CLOCK_MS + 30_000;

function seatPlayers(rig: Rig, luck: Luck, campaigns: Campaign[], count: number): Player[] {
  const { discord } = rig;
  const servers = Array.from({ length: SERVERS }, (_, index) => discord.addServer(`Server ${index + 1}`));
  const byChannel = new Map<string, Player>();
  for (let index = 0; index < count; index++) {
    const user = discord.addUser(`Player ${index + 1}`);
    const channel = discord.addChannel(luck.pick<Server>(servers), `table-${index + 1}`);
    const game = {
      campaign: campaigns[index % campaigns.length] as Campaign,
      seed: luck.between(1, 1_000_000),
    };
    byChannel.set(channel.id, new Player(rig, { user, channel }, luck.fork(), game));
  }
  discord.on('message', (message) => byChannel.get(message.channel_id)?.see(message));
  return [...byChannel.values()];
}

async function inTurns(players: Player[], job: (player: Player) => Promise<void>): Promise<void> {
  const waiting = players.values();
  const work = async (): Promise<void> => {
    for (const player of waiting) await job(player);
  };
  await Promise.all(Array.from({ length: CALM_PLAYERS_AT_ONCE }, work));
}

async function rage(rig: Rig, luck: Luck, players: Player[], kills: number): Promise<void> {
  const storm = new AbortController();
  rig.tally.expect(Object.values(PLAYER_FAULTS));
  const spareAnswers = troubleAnswers(rig, luck.fork());
  // One screen that makes no sense settles the verdict.
  const isDecided = (): boolean => players.some((player) => player.isBaffled);
  const strike = async (order: Luck): Promise<void> => {
    try {
      await until(() => isDecided() || players.some((player) => player.isOnTheClock));
      await strikeOutages(rig, order, kills, isDecided);
      await until(() => isDecided() || rig.tally.isComplete);
    } finally {
      spareAnswers();
      storm.abort();
    }
  };
  const thinkMs = Math.max(300, players.length * THOUGHT_MS_PER_PLAYER);
  const outcomes = await Promise.allSettled([
    strike(luck.fork()),
    troubleRedis(rig, luck.fork(), storm.signal),
    ...players.map((player) => player.play(thinkMs, storm.signal)),
  ]);
  for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
}

/** Asks a fresh process for every game, and then reads what it leaves in the database. */
async function audit(rig: Rig, players: Player[]): Promise<void> {
  for (const { diary } of players) diary.closedAt = Date.now();
  await killBot(rig);
  rig.bot.start();
  await backUp(rig);
  await inTurns(players, (player) => player.look());
  await killBot(rig);
  const db = await openDatabase(rig.databaseUrl);
  const rows = await db
    .selectFrom('runs')
    .select(['id', 'state'])
    .execute()
    .finally(() => db.destroy());
  for (const { diary, runId } of players)
    const saved = rows.find(({ id }) => id === runId)?.state;
    diary.stored = saved === undefined ? undefined : decodeSave(saved);
}

/** One storm from the first `/play` to the last look. */
export async function runStorm(
  rig: Rig,
  { seed, players: count, kills }: StormOptions,
): Promise<StormRecord> {
  const luck = new Luck(seed);
  const campaigns = readBundledCampaigns().filter(({ about }) => !about.isDaily);
  const players = seatPlayers(rig, luck, campaigns, count);
  rig.bot.start();
  await backUp(rig);
  await inTurns(players, (player) => player.begin());
  const everyFourthOfEach = players.filter((_, index) => Math.floor(index / campaigns.length) % 4 === 0);
  await inTurns(everyFourthOfEach, (player) => player.takeHeadStart());

  await rage(rig, luck, players, kills);
  // Nobody touches anything now, so every countdown must end by the bot's own doing.
  await until(() => !players.some((player) => player.isOnTheClock), LAST_TIMEOUT_WITHIN_MS);
  await audit(rig, players);
  return { clockMs: CLOCK_MS, diaries: players.map(({ diary }) => diary), uptime: rig.uptime.spans };
}
