import { z } from 'zod';
import { readJson } from '../db/json.ts';
import type { PersonalRows } from '../db/personal.ts';
import { decodeSave, UnreadableSave } from '../game/save/format.ts';
import { screensSchema } from '../runs/queries.ts';

/** Whatever tells how the dice will fall stays out: the daily run's is the whole server's. */
function gameWithoutDice(saved: string): object | string {
  try {
    const { seed, dice, draws, ...game } = decodeSave(saved);
    return game;
  } catch (error) {
    if (error instanceof UnreadableSave) return error.message;
    throw error;
  }
}

function screensWithoutTokens(stored: string): object[] {
  return (readJson(screensSchema, stored) ?? []).map(({ token, ...screen }) => screen);
}

/** The JSON file that `/privacy export` sends. */
export function exportOf(userId: string, rows: PersonalRows): string {
  const file = {
    user_id: userId,
    exported_at: Date.now(),
    about:
      'All that Gatebound keeps about you, but for tokens and dice. Times are milliseconds since 1970, UTC.',
    names: rows.names,
    games: rows.runs.map(({ state, screens, events, interaction_ids, question, ...run }) => ({
      ...run,
      screens: screensWithoutTokens(screens),
      interaction_ids: readJson(z.json(), interaction_ids),
      question: readJson(z.json(), question),
      last_turn: events,
      game: gameWithoutDice(state),
    })),
    slots: rows.saves.map(({ state, toll, ...slot }) => ({
      ...slot,
      toll: readJson(z.json(), toll),
      game: gameWithoutDice(state),
    })),
    scores: rows.scores,
    feats: rows.feats,
    parties: rows.memberships,
    party_scores: rows.partyScores,
  };
  return JSON.stringify(file, null, 1);
}
