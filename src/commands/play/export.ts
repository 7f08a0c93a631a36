import { z } from 'zod';
import { readJson } from '../../db/json.ts';
import type { Database } from '../../db/tables.ts';
import { decodeSave, UnreadableSave } from '../../game/save/format.ts';
import { handlesSchema } from '../../runs/run.ts';

/** A save as it is stored. Whatever tells how the dice will fall stays out, since others may share them. */
export function gameWithoutDice(saved: string): object | string {
  try {
    decodeSave(saved);
    const { seed, dice, draws, ...game } = JSON.parse(saved).state;
    return game;
  } catch (error) {
    if (error instanceof UnreadableSave) return error.message;
    throw error;
  }
}

export async function exportRuns(db: Database, userId: string): Promise<object> {
  const runs = await db.selectFrom('runs').selectAll().where('owner_id', '=', userId).execute();
  return {
    names: await db.selectFrom('players').selectAll().where('user_id', '=', userId).execute(),
    games: runs.map(({ state, screens, events, interaction_ids, question, ...run }) => ({
      ...run,
      screens: (readJson(handlesSchema, screens) ?? []).map(({ token, ...handle }) => handle),
      interaction_ids: readJson(z.json(), interaction_ids),
      question: readJson(z.json(), question),
      last_turn: events,
      game: gameWithoutDice(state),
    })),
  };
}
