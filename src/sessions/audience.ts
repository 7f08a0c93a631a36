import { present } from '../commands/party/voting.ts';
import type { Plan } from '../runs/loaded-run.ts';
import type { Run } from '../runs/queries.ts';
import type { Visit } from '../runs/request.ts';

/** A party whose other members played this recently is still where its message is. */
const PARTY_ACTIVE_MS = 15 * 60_000;
/** How long a message that has been replaced may still be under someone's finger. */
const REPLACED_GRACE_MS = 10_000;

/** Whether a turn's screen goes to the visitor alone, and leaves the run's message where it is. */
export function isForVisitorAlone({ party, messageState }: Run, visit: Visit, plan: Plan): boolean {
  const { screen, player } = visit;
  const [live] = messageState.screens;
  const liveSince = live?.postedAt ?? 0;
  const isReplaced = visit.revision !== undefined && (screen.postedAt ?? liveSince) < liveSince;
  if (isReplaced && visit.isFromBox) return true;
  if (!party) return false;
  if (plan.menu) return true;
  if (screen.messageId) return screen.private || (isReplaced && Date.now() - liveSince < REPLACED_GRACE_MS);
  const areOthersPlaying = present(party).some(
    ({ userId, playedAt }) => userId !== player.userId && Date.now() - playedAt < PARTY_ACTIVE_MS,
  );
  return live !== undefined && live.channelId !== screen.channelId && areOthersPlaying;
}
