import { type BoardEntry, entriesOn, removeScores } from '../store/board-edits.ts';
import type { Database } from '../store/tables.ts';
import { type BoardChoice, boardOf } from './boards.ts';
import type { Catalog } from './catalog.ts';

export interface ManagedBoard {
  /** Its name in the store. */
  key: string;
  title: string;
  kind: BoardChoice['kind'];
}

/** As many as a select holds. */
const ENTRIES_LISTED = 25;

/** What a server's managers may do to its boards. Each change covers every period. */
export class BoardKeeper {
  readonly all: ManagedBoard[];
  private readonly db: Database;

  constructor(db: Database, catalog: Catalog) {
    this.db = db;
    this.all = catalog.withDaily.flatMap(({ about }) =>
      (about.isDaily ? (['daily'] as const) : (['solo', 'party'] as const)).map((kind) => ({
        key: boardOf('', { campaignId: about.id, kind, period: 'all' }).board,
        title: kind === 'party' ? `${about.title} (parties)` : about.title,
        kind,
      })),
    );
  }

  leaders(serverId: string, { key }: ManagedBoard): Promise<BoardEntry[]> {
    return entriesOn(this.db, { serverId, board: key }, ENTRIES_LISTED);
  }

  async entry(serverId: string, { key }: ManagedBoard, holderId: string): Promise<BoardEntry | undefined> {
    return (await entriesOn(this.db, { serverId, board: key }, 1, holderId))[0];
  }

  remove(serverId: string, { key }: ManagedBoard, holderId: string): Promise<void> {
    return removeScores(this.db, { serverId, board: key }, holderId);
  }

  reset(serverId: string, { key }: ManagedBoard): Promise<void> {
    return removeScores(this.db, { serverId, board: key });
  }
}
