import { decodeSave, UnreadableSave } from '../game/save/format.ts';
import type { PersonalRows } from '../store/personal.ts';
import type { ScreenHandle } from '../store/runs.ts';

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
  return (JSON.parse(stored) as ScreenHandle[]).map(({ token, ...screen }) => screen);
}

/** The JSON file that `/privacy export` sends. */
export function exportOf(userId: string, rows: PersonalRows): string {
  const file = {
    user_id: userId,
    exported_at: Date.now(),
    about:
      'All that Gatebound keeps about you, but for tokens and dice. Times are milliseconds since 1970, UTC.',
    names: rows.names,
    games: rows.runs.map(({ state, screens, events, interaction_ids, ...run }) => ({
      ...run,
      screens: screensWithoutTokens(screens),
      interaction_ids: JSON.parse(interaction_ids),
      last_turn: events,
      game: gameWithoutDice(state),
    })),
    slots: rows.saves.map(({ state, toll, ...slot }) => ({
      ...slot,
      toll: JSON.parse(toll),
      game: gameWithoutDice(state),
    })),
    scores: rows.scores,
    feats: rows.feats,
    parties: rows.memberships,
    party_scores: rows.partyScores,
  };
  return JSON.stringify(file, null, 1);
}
