import { LRUCache } from 'lru-cache';
import type { Database, RunRow } from '../db/tables.ts';
import type { Campaign } from '../game/kernel/campaign.ts';
import type { Played } from '../game/kernel/step.ts';
import type { Catalog } from './catalog.ts';
import type { PlayedRow, RunKind } from './kind.ts';
import type { LoadedRun } from './loaded-run.ts';
import { loadRun } from './loaded-run.ts';
import { findRunRow, insertRun, ownRunRows, runOf } from './queries.ts';
import type { Player, Progress, Run } from './run.ts';

/** A few kilobytes each. */
const GAMES_CACHED = 1000;

/** Finds runs and opens their games. */
export class Runs {
  private readonly db: Database;
  private readonly catalog: Catalog;
  private readonly kinds: Map<string, RunKind>;
  /** The last turn's result, by run. Parsing and checking a save again would be a large part of a click. */
  private readonly games = new LRUCache<string, { campaign: Campaign; progress: Progress; game: Played }>({
    max: GAMES_CACHED,
  });

  constructor(db: Database, catalog: Catalog, kinds: RunKind[]) {
    this.db = db;
    this.catalog = catalog;
    this.kinds = new Map(kinds.map((kind) => [kind.name, kind]));
  }

  kindOf(run: Run): RunKind {
    return this.kinds.get(run.kind) as RunKind;
  }

  mayPlay(run: Run, { serverId, userId }: Player): boolean {
    return run.serverId === serverId && this.kindOf(run).players(run).includes(userId);
  }

  /** The earlier of its battle clock and its kind's own deadline, or infinity. */
  dueAt(run: Run): number {
    return Math.min(run.progress.dueAt ?? Infinity, this.kindOf(run).deadline?.dueAt(run) ?? Infinity);
  }

  async find(runId: string): Promise<Run | undefined> {
    const row = await findRunRow(this.db, runId);
    return row && this.withData(row);
  }

  /** The run that this player touched last in this server, among those that fit. */
  async lastPlayed(
    player: Player,
    fits: (run: Run) => boolean = (): boolean => true,
  ): Promise<Run | undefined> {
    const rows = (await ownRunRows(this.db, player)).map(
      (row): PlayedRow => ({ ...row, playedAt: row.played_at }),
    );
    for (const kind of this.kinds.values()) rows.push(...((await kind.joinedBy?.(this.db, player)) ?? []));
    for (const row of rows.sort((a, b) => b.playedAt - a.playedAt)) {
      const run = this.catalog.find(row.campaign_id) && (await this.withData(row));
      if (run && fits(run)) return run;
    }
    return undefined;
  }

  async findOrMake(
    player: Player,
    fits: (run: Run) => boolean,
    make: () => Promise<Run>,
  ): Promise<{ run: Run; isNew: boolean }> {
    const existing = await this.lastPlayed(player, fits);
    if (existing) return { run: existing, isNew: false };
    const run = await make();
    await insertRun(this.db, run);
    // Of two commands at once, one made the run and the other joins it.
    const stored = (await this.lastPlayed(player, fits)) as Run;
    return { run: stored, isNew: stored.id === run.id };
  }

  /** Nothing if the run's campaign is no longer installed. */
  load(run: Run | undefined): LoadedRun | undefined {
    const campaign = this.catalog.find(run?.campaignId);
    if (!run || !campaign) return undefined;
    const cached = this.games.get(run.id);
    const { state, events } = run.progress;
    // The row stays the truth: another process may have written it since.
    const isCurrent =
      cached?.campaign === campaign && cached.progress.state === state && cached.progress.events === events;
    return isCurrent ? { run, campaign, game: cached.game, wasReconciled: false } : loadRun(run, campaign);
  }

  remember({ id, progress }: Run, campaign: Campaign, { state, events }: Played): void {
    this.games.set(id, { campaign, progress, game: { state, events } });
  }

  private async withData(row: RunRow): Promise<Run | undefined> {
    const run = runOf(row);
    const kind = this.kinds.get(run.kind);
    return kind?.load ? { ...run, data: await kind.load(this.db, row) } : kind && run;
  }
}
