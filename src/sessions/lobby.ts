import { dailySeed } from '../commands/daily/seed.ts';
import { hasTried, rememberTries } from '../commands/daily/tries.ts';
import {
  type BoardQuery,
  firstWithScores,
  type Leaderboard,
  leaderboard,
  type NameSource,
} from '../commands/leaderboard/board-page.ts';
import { present } from '../commands/party/voting.ts';
import { dailyRun, firstRun, partyRun } from '../commands/saves/new-game.ts';
import { asLoaded } from '../commands/saves/plans.ts';
import { type Slot, slotsOf } from '../commands/saves/queries.ts';
import { deletePerson, personalRows } from '../db/personal.ts';
import { secretNamed } from '../db/secrets.ts';
import type { Database } from '../db/tables.ts';
import { choices } from '../game/engine.ts';
import type { Campaign } from '../game/kernel/campaign.ts';
import type { Choice } from '../game/kernel/choice.ts';
import { UnreadableSave } from '../game/save/format.ts';
import { dayAfter, dayOf } from '../runs/calendar.ts';
import type { Catalog } from '../runs/catalog.ts';
import { mayPlay, sit } from '../runs/loaded-run.ts';
import {
  deleteDailyRuns,
  findRun,
  insertRun,
  type MessageHandle,
  type Run,
  runsOf,
} from '../runs/queries.ts';
import type { NewGame, Player, StartRequest } from '../runs/request.ts';
import { recordName } from '../runs/scores.ts';
import type { BoardChoice } from './boards.ts';
import { exportOf } from './export.ts';
import { isOverdue } from './plans.ts';
import { type Profile, profile } from './profile.ts';

export interface Entry {
  run: Run;
  isNew: boolean;
}

/** Someone who was still playing yesterday's run this recently is coming back to it, not to today's. */
const MIDNIGHT_GRACE_MS = 30 * 60_000;

/** All that a command needs of the store outside a turn. */
export class Lobby {
  private readonly db: Database;
  private readonly catalog: Catalog;

  constructor(db: Database, catalog: Catalog) {
    this.db = db;
    this.catalog = catalog;
  }

  async lastPlayed(
    player: Player,
    fits: (run: Run) => boolean = (): boolean => true,
  ): Promise<Run | undefined> {
    const runs = await runsOf(this.db, player.serverId, player.userId);
    return runs.find((run) => this.catalog.find(run.campaignId) && mayPlay(run, player) && fits(run));
  }

  find(runId: string): Promise<Run | undefined> {
    return findRun(this.db, runId);
  }

  async lastCampaign(player: Player): Promise<Campaign | undefined> {
    return this.catalog.find((await this.lastPlayed(player, ({ kind }) => kind !== 'daily'))?.campaignId);
  }

  /** The player's own run of a campaign. The options apply only if there was none. */
  enter(player: Player, campaign: Campaign, options: NewGame): Promise<Entry> {
    const isOwn = ({ kind, campaignId }: Run): boolean => kind === 'solo' && campaignId === campaign.about.id;
    return this.findOrMake(player, isOwn, async () => firstRun(player, campaign, options));
  }

  /** The player's party, unless the options ask for a game of their own. */
  async enterParty(
    player: Player,
    campaign: Campaign,
    options: NewGame,
    interactionId: string,
  ): Promise<Run> {
    const isOn = (run: Run): boolean => run.kind === 'party' && run.campaignId === campaign.about.id;
    const existing =
      options.style === undefined && options.seed === undefined && (await this.lastPlayed(player, isOn));
    if (existing) return existing;
    const run = partyRun(player, campaign, options, interactionId);
    // The first screen lists the members, and reads their names from the store.
    await recordName(this.db, player.serverId, player.userId, player.name);
    await insertRun(this.db, run);
    return run;
  }

  enterDaily(player: Player, campaign: Campaign): Promise<Entry> {
    const today = dayOf(Date.now());
    const isUnderWay = (run: Run): boolean =>
      Date.now() - run.messageState.playedAt < MIDNIGHT_GRACE_MS && this.isUnfinished(run);
    return this.findOrMake(
      player,
      (run) => run.kind === 'daily' && (run.day === today || isUnderWay(run)),
      async () => {
        await deleteDailyRuns(this.db, player.serverId, player.userId, dayAfter(today, -1));
        const secret = await secretNamed(this.db, 'daily');
        const isFirstTry = !(await hasTried(this.db, player.serverId, player.userId, today));
        return dailyRun(
          player,
          campaign,
          today,
          dailySeed(campaign, secret, player.serverId, today),
          isFirstTry,
        );
      },
    );
  }

  /** The game that the player is in, if it is not the one asked for and its clock is running on them alone. */
  async fightLeftBehind(
    player: Player,
    { campaignId, party = false, style, seed }: StartRequest,
  ): Promise<Run | undefined> {
    const run = await this.lastPlayed(player);
    if (!run || run.progress.dueAt === null || (run.party && present(run.party).length > 1)) return undefined;
    const foundsParty = party && (style !== undefined || seed !== undefined);
    return run.campaignId === campaignId && Boolean(run.party) === party && !foundsParty ? undefined : run;
  }

  choicesIn(run: Run | undefined): Choice[] {
    const campaign = this.catalog.find(run?.campaignId);
    if (!run || !campaign) return [];
    const { game } = sit(run, campaign);
    return game instanceof UnreadableSave ? [] : choices(campaign, game.state);
  }

  /** The run behind a button, or nothing if it is not this player's to press now. A party's buttons do not age. */
  async liveRun(player: Player, runId: string, revision: number): Promise<Run | undefined> {
    const run = await findRun(this.db, runId);
    const isLive =
      run && mayPlay(run, player) && (run.party || (run.progress.revision === revision && !isOverdue(run)));
    return isLive ? run : undefined;
  }

  async slots(player: Player): Promise<Slot[]> {
    const run = await this.lastPlayed(player);
    const campaign = this.catalog.find(run?.campaignId);
    return run && campaign ? asLoaded(sit(run, campaign), await slotsOf(this.db, run.id)) : [];
  }

  firstWithScores(serverId: string, wanted: BoardChoice[]): Promise<BoardChoice | undefined> {
    return firstWithScores(this.db, serverId, wanted);
  }

  leaderboard(
    player: Player,
    campaign: Campaign,
    query: BoardQuery,
    names: NameSource,
  ): Promise<Leaderboard> {
    return leaderboard(this.db, player, campaign, query, names);
  }

  profile(serverId: string, userId: string): Promise<Profile> {
    return profile(this.db, this.catalog, serverId, userId);
  }

  async exportOf(userId: string): Promise<string> {
    return exportOf(userId, await personalRows(this.db, userId));
  }

  /** Gives the messages of the parties that went with them. */
  async forget(userId: string): Promise<MessageHandle[][]> {
    await rememberTries(this.db, userId);
    return deletePerson(this.db, userId);
  }

  isUnfinished(run: Run): boolean {
    const campaign = this.catalog.find(run.campaignId);
    const game = campaign && sit(run, campaign).game;
    return game !== undefined && !(game instanceof UnreadableSave) && !game.state.ended;
  }

  private async findOrMake(
    player: Player,
    fits: (run: Run) => boolean,
    make: () => Promise<Run>,
  ): Promise<Entry> {
    const existing = await this.lastPlayed(player, fits);
    if (existing) return { run: existing, isNew: false };
    const run = await make();
    await insertRun(this.db, run);
    // Of two commands at once, one made the run and the other joins it.
    const stored = (await this.lastPlayed(player, fits)) as Run;
    return { run: stored, isNew: stored.id === run.id };
  }
}
