import type { Campaign } from '../game/campaign/schema/campaign.ts';
import { choices } from '../game/engine.ts';
import type { Choice } from '../game/kernel/choice.ts';
import { UnreadableSave } from '../game/save/format.ts';
import { findRun, insertRun, type Run, runsOf } from '../store/runs.ts';
import { type Slot, slotsOf } from '../store/saves.ts';
import type { Database } from '../store/tables.ts';
import type { Catalog } from './catalog.ts';
import { type Leaderboard, leaderboard } from './leaderboard.ts';
import { firstRun } from './new-game.ts';
import { isOverdue } from './plans.ts';
import { sit } from './sitting.ts';
import type { NewGame, Player } from './visit.ts';

/** Finding and making runs, and questions about them that change nothing. */
export class Lobby {
  private readonly db: Database;
  private readonly catalog: Catalog;

  constructor(db: Database, catalog: Catalog) {
    this.db = db;
    this.catalog = catalog;
  }

  async lastPlayed({ serverId, userId }: Player): Promise<Run | undefined> {
    return (await runsOf(this.db, serverId, userId)).find(({ campaignId }) => this.catalog.find(campaignId));
  }

  async lastCampaign(player: Player): Promise<Campaign | undefined> {
    return this.catalog.find((await this.lastPlayed(player))?.campaignId);
  }

  /** The player's run of a campaign. The options apply only if there was none. */
  async enter(player: Player, campaign: Campaign, options: NewGame): Promise<{ run: Run; isNew: boolean }> {
    const find = async (): Promise<Run | undefined> =>
      (await runsOf(this.db, player.serverId, player.userId)).find(
        (run) => run.campaignId === campaign.about.id,
      );
    const existing = await find();
    if (existing) return { run: existing, isNew: false };
    const run = firstRun(player, campaign, options);
    await insertRun(this.db, run);
    // Of two `/play` commands at once, one made the run and the other joins it.
    const stored = (await find()) as Run;
    return { run: stored, isNew: stored.id === run.id };
  }

  choicesIn(run: Run | undefined): Choice[] {
    const campaign = this.catalog.find(run?.campaignId);
    if (!run || !campaign) return [];
    const { game } = sit(run, campaign);
    return game instanceof UnreadableSave ? [] : choices(campaign, game.state);
  }

  /** The choices behind a button, or nothing if it is not this player's to press now. */
  async liveChoices(player: Player, runId: string, revision: number): Promise<Choice[] | undefined> {
    const run = await findRun(this.db, runId);
    const isOwn = run?.ownerId === player.userId && run.serverId === player.serverId;
    return isOwn && run.progress.revision === revision && !isOverdue({ run })
      ? this.choicesIn(run)
      : undefined;
  }

  async slots(player: Player): Promise<Slot[]> {
    const run = await this.lastPlayed(player);
    return run ? slotsOf(this.db, run.id) : [];
  }

  leaderboard(player: Player, campaign: Campaign, page: number): Promise<Leaderboard> {
    return leaderboard(this.db, player, campaign, page);
  }
}
