import type { Database } from '../../db/tables.ts';
import type { MessageHandle } from '../../runs/run.ts';
import { closeDuel } from './outcome.ts';
import { takesChallenges } from './queries.ts';

/** Their own side only. The seed and the opponent's score would spoil a duel that is still open. */
export async function exportDuels(db: Database, userId: string): Promise<object> {
  return {
    duels: await db
      .selectFrom('duellists')
      .innerJoin('duels', 'duels.id', 'duellists.duel_id')
      .selectAll('duellists')
      .select(['server_id', 'campaign_id', 'status', 'due_at', 'closed_at'])
      .where('user_id', '=', userId)
      .execute(),
    takes_challenges: await takesChallenges(db, userId),
  };
}

/** Their duels are called off and lose their name. Each opponent keeps their own descent, and any point won. */
export async function leaveDuels(trx: Database, userId: string): Promise<MessageHandle[][]> {
  const rows = await trx.selectFrom('duellists').select('duel_id').where('user_id', '=', userId).execute();
  for (const { duel_id } of rows) await closeDuel(trx, duel_id, 'erased');
  return [];
}
