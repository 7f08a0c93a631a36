import { ShardClientUtil } from 'discord.js';
import type { Shards } from '../../clock/deadlines.ts';
import type { Campaign } from '../../game/kernel/campaign.ts';
import { DAY_MS, dayAfter, dayOf, mondayOf } from '../../runs/calendar.ts';
import { boardSize, standings } from '../../runs/scores.ts';
import type { Services } from '../feature.ts';
import { boardOf } from '../leaderboard/board-type.ts';
import { parseSettings } from '../settings/queries.ts';
import { markDayTold, serversUntold } from './announced-days.ts';
import { dailyBoard, LEADERS_SHOWN, leagueBoard } from './board.ts';
import { resultsScreen } from './posts.ts';

/** With a tick a second, this leaves half of Discord's 50 requests a second to the players. */
const SERVERS_PER_TICK = 25;
/** Doubled after each pass. The first is well within the few minutes for which Discord keeps a nonce. */
const FIRST_GAP_MS = 30_000;
const LONGEST_GAP_MS = 3_600_000;

/** One walk through the servers. It is repeated only if something went wrong on the way. */
interface Pass {
  day: string;
  number: number;
  notBefore: number;
  afterId: string;
  hadTrouble: boolean;
}

function passOf(day: string, number: number, notBefore: number): Pass {
  return { day, number, notBefore, afterId: '', hadTrouble: false };
}

/** Posts yesterday's daily board, and on Monday the league's winner, once in each server of this process's shards. */
export class DayResults {
  private readonly services: Services;
  private pass = passOf('', 1, 0);
  /** Servers that have the pass's day but are not marked yet. While the store fails, they get no second post. */
  private readonly unmarked = new Set<string>();
  private timer?: NodeJS.Timeout;
  private working?: Promise<void>;

  constructor(services: Services) {
    this.services = services;
  }

  start(shards: Shards): void {
    const daily = this.services.catalog.descent;
    if (!daily) return;
    this.timer = setInterval(() => {
      this.working ??= this.tick(daily, shards).finally(() => {
        this.working = undefined;
      });
    }, this.services.sweepMs);
  }

  async stop(): Promise<void> {
    clearInterval(this.timer);
    await this.working;
  }

  private async tick(daily: Campaign, shards: Shards): Promise<void> {
    const day = dayOf(Date.now() - DAY_MS);
    if (day !== this.pass.day) {
      this.pass = passOf(day, 1, 0);
      this.unmarked.clear();
    }
    const { pass } = this;
    if (Date.now() < pass.notBefore) return;
    const noteTrouble = (error: unknown): never[] => {
      pass.hadTrouble = true;
      this.services.log.warn({ err: error }, 'The day’s result could not be prepared');
      return [];
    };

    const page = await serversUntold(this.services.db, day, pass.afterId, SERVERS_PER_TICK).catch(
      noteTrouble,
    );
    await Promise.all(page.map((server) => this.tell(daily, shards, server).catch(noteTrouble)));
    pass.afterId = page.at(-1)?.id ?? '';
    if (page.length === SERVERS_PER_TICK) return;
    const gap = Math.min(FIRST_GAP_MS * 2 ** (pass.number - 1), LONGEST_GAP_MS);
    this.pass = passOf(day, pass.number + 1, pass.hadTrouble ? Date.now() + gap : Infinity);
  }

  private async tell(
    daily: Campaign,
    shards: Shards,
    server: { id: string; settings: string },
  ): Promise<void> {
    const { db, announcer } = this.services;
    const { day } = this.pass;
    const { announceIn, campaignsOff } = parseSettings(server.settings);
    if (!announceIn || campaignsOff.includes(daily.about.id)) return;
    if (!shards.ids.includes(ShardClientUtil.shardIdForGuildId(server.id, shards.count))) return;

    const board = boardOf(dailyBoard, server.id, daily.about.id, 'all', day);
    const leaders = await standings(db, board, 0, LEADERS_SHOWN);
    const week = mondayOf(Date.parse(day));
    const league = boardOf(leagueBoard, server.id, daily.about.id, 'all', week);
    const weekLeaders = day === dayAfter(week, 6) ? await standings(db, league, 0, LEADERS_SHOWN) : [];
    if (leaders.length + weekLeaders.length === 0) return;
    const screen = resultsScreen(daily, {
      day,
      leaders,
      total: await boardSize(db, board),
      week,
      weekLeaders,
    });
    // Posted before it is marked, so a crash loses nothing. The key makes Discord drop a prompt repeat.
    if (!this.unmarked.has(server.id)) {
      if ((await announcer.announce(server.id, screen, `${server.id} ${day}`)) === 'failed') {
        this.pass.hadTrouble = true;
        return;
      }
      this.unmarked.add(server.id);
    }
    await markDayTold(db, server.id, day);
    this.unmarked.delete(server.id);
  }
}
