import {
  type BoardEntry,
  entriesOn,
  entryOf,
  latestPeriods,
  removeScores,
} from '../commands/settings/board-queries.ts';
import type { Database } from '../db/tables.ts';
import type { Campaign } from '../game/kernel/campaign.ts';
import type { Catalog } from '../runs/catalog.ts';
import { type BoardChoice, boardOf } from './boards.ts';

export interface ManagedBoard {
  /** Its name in the store. */
  key: string;
  campaign: Campaign;
  kind: BoardChoice['kind'];
}

/** As many as a select holds. */
const ENTRIES_LISTED = 25;
/** A daily board has no all-time list, and adding up all its days would take longer with each. */
export const DAYS_LISTED = 7;

/** What a server's managers may do to its boards. Each change covers every period. */
export class BoardKeeper {
  readonly all: ManagedBoard[];
  private readonly db: Database;

  constructor(db: Database, catalog: Catalog) {
    this.db = db;
    this.all = catalog.withDaily.flatMap((campaign) =>
      (campaign.about.isDaily ? (['daily'] as const) : (['solo', 'party'] as const)).map((kind) => ({
        key: boardOf('', { campaignId: campaign.about.id, kind, period: 'all' }).board,
        campaign,
        kind,
      })),
    );
  }

  async leaders(serverId: string, { key, kind }: ManagedBoard): Promise<BoardEntry[]> {
    const board = { serverId, board: key };
    const days = kind === 'daily' ? await latestPeriods(this.db, board, DAYS_LISTED) : undefined;
    return entriesOn(this.db, board, ENTRIES_LISTED, days);
  }

  entry(serverId: string, { key }: ManagedBoard, holderId: string): Promise<BoardEntry | undefined> {
    return entryOf(this.db, { serverId, board: key }, holderId);
  }

  remove(serverId: string, { key }: ManagedBoard, holderId: string): Promise<void> {
    return removeScores(this.db, { serverId, board: key }, holderId);
  }

  reset(serverId: string, { key }: ManagedBoard): Promise<void> {
    return removeScores(this.db, { serverId, board: key });
  }
}
