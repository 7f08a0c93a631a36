import type { LevelRow } from '../../commands/arcade/tables.ts';
import type { Database } from '../../db/tables.ts';
import type { ArcadeLevel } from '../../game/arcade/level.ts';
import { MAX_TICKS, RULES_VERSION } from '../../game/arcade/units.ts';
import type { Ghost } from '../protocol.ts';

/** A log plays as it was recorded only while this stays the same. */
export function editionOf({ hash }: ArcadeLevel): string {
  return `${RULES_VERSION}.${hash}`;
}

/** Keeps the log if it beats the player's ghost, or if that has retired. Says whether it did. */
export async function recordGhost(
  db: Database,
  row: LevelRow,
  ghost: { edition: string; ticks: number; log: string },
): Promise<boolean> {
  const kept = await db
    .insertInto('arcade_ghosts')
    .values({ ...row, ...ghost })
    .onConflict((conflict) =>
      conflict
        .columns(['server_id', 'game_id', 'level_id', 'user_id'])
        .doUpdateSet(ghost)
        .where((is) =>
          is('arcade_ghosts.ticks', '>', ghost.ticks).or('arcade_ghosts.edition', '!=', ghost.edition),
        ),
    )
    .returning('ticks')
    .executeTakeFirst();
  return kept !== undefined;
}

/** The player's best, and the time just ahead of it. A newcomer meets the server's slowest. */
export async function ghostsFor(db: Database, row: LevelRow, level: ArcadeLevel): Promise<Ghost[]> {
  const current = db
    .selectFrom('arcade_ghosts as ghost')
    .innerJoin('players', (join) =>
      join.onRef('players.server_id', '=', 'ghost.server_id').onRef('players.user_id', '=', 'ghost.user_id'),
    )
    .select(['name', 'ticks', 'log'])
    .where('ghost.server_id', '=', row.server_id)
    .where('game_id', '=', row.game_id)
    .where('level_id', '=', row.level_id)
    .where('edition', '=', editionOf(level));
  const own = await current.where('ghost.user_id', '=', row.user_id).executeTakeFirst();
  const rival = await current
    .where('ticks', '<', own?.ticks ?? MAX_TICKS + 1)
    .orderBy('ticks', 'desc')
    .limit(1)
    .executeTakeFirst();
  const ghosts: Ghost[] = [];
  if (own) ghosts.push({ kind: 'own', ...own });
  if (rival) ghosts.push({ kind: 'rival', ...rival });
  return ghosts;
}
