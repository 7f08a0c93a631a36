import type { Database } from '../../db/tables.ts';
import type { Player } from '../../runs/run.ts';
import type {} from './tables.ts';

// Discord's launch carries nothing to the page, and another process may serve it. So the game waits in a row.

/** Time enough to consent to the sign-in, on a first visit. */
const KEPT_MS = 5 * 60_000;

type Launcher = Pick<Player, 'serverId' | 'userId'>;

/** A launch that names no game takes back an earlier one that did. */
export async function rememberLaunch(
  db: Database,
  { serverId, userId }: Launcher,
  gameId?: string,
): Promise<void> {
  if (!gameId) return void (await db.deleteFrom('arcade_launches').where('user_id', '=', userId).execute());
  const launch = { server_id: serverId, game_id: gameId, launched_at: Date.now() };
  await db
    .insertInto('arcade_launches')
    .values({ user_id: userId, ...launch })
    .onConflict((conflict) => conflict.column('user_id').doUpdateSet(launch))
    .execute();
}

/** The game that the player has just asked for in this server. It is given once. */
export async function takeLaunch(db: Database, { serverId, userId }: Launcher): Promise<string | undefined> {
  const launch = await db
    .deleteFrom('arcade_launches')
    .where('user_id', '=', userId)
    .returningAll()
    .executeTakeFirst();
  const isMeant = launch?.server_id === serverId && Date.now() - launch.launched_at < KEPT_MS;
  return isMeant ? launch.game_id : undefined;
}

export async function deleteOldLaunches(db: Database): Promise<void> {
  await db
    .deleteFrom('arcade_launches')
    .where('launched_at', '<', Date.now() - KEPT_MS)
    .execute();
}
