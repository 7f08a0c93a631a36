import type { Database } from '../../db/tables.ts';
import { featsOf, recordFeats } from '../../runs/feats.ts';
import { standingOf } from '../../runs/scores.ts';
import { lines } from '../../ui/components.ts';
import type { Services } from '../feature.ts';
import { boardOf } from '../leaderboard/board-type.ts';
import { awardsText } from '../profile/screen.ts';
import { duelBoard } from './board.ts';
import type { Duel } from './duel.ts';
import { opponentOf } from './duel.ts';

const FEAT = 'duel';

/** A duellist's lead over the other, and their points of all time. */
type Outcome = { lead: number; points: number };

const AWARDS: Record<string, { name: string; text: string; isMet(outcome: Outcome): boolean }> = {
  played: { name: 'En Garde', text: 'Play a duel to its result.', isMet: () => true },
  won: { name: 'Last Word', text: 'Win a duel.', isMet: ({ lead }) => lead > 0 },
  close: {
    name: 'By a Whisker',
    text: 'Win a duel by 50 points or fewer.',
    isMet: ({ lead }) => lead > 0 && lead <= 50,
  },
  ten: { name: 'Old Hand', text: 'Earn 10 points on the duel board.', isMet: ({ points }) => points >= 10 },
};

export async function recordAwards(db: Database, duel: Duel): Promise<void> {
  const { serverId, campaignId } = duel;
  for (const { userId, score } of duel.duellists) {
    const standing = await standingOf(db, boardOf(duelBoard, serverId, campaignId), userId);
    const outcome = { lead: score - (opponentOf(duel, userId)?.score ?? 0), points: standing?.score ?? 0 };
    const feats = Object.entries(AWARDS).flatMap(([id, { isMet }]) =>
      isMet(outcome) ? { kind: FEAT, campaignId, id } : [],
    );
    await recordFeats(db, serverId, userId, feats);
  }
}

/** For `/profile`. Nothing for someone who has never duelled. */
export async function duelProfileText(
  { catalog: { descent }, db }: Services,
  serverId: string,
  userId: string,
): Promise<string | undefined> {
  const earned = (await featsOf(db, serverId, userId))
    .filter(({ kind }) => kind === FEAT)
    .map(({ id }) => id);
  if (!descent || earned.length === 0) return undefined;
  const standing = await standingOf(db, boardOf(duelBoard, serverId, descent.about.id), userId);
  return lines(
    standing?.rank === 1 && '⚔️ **Duel champion** of this server',
    awardsText(
      'Duels',
      Object.entries(AWARDS).map(([id, award]) => ({ ...award, isEarned: earned.includes(id) })),
    ),
  );
}
