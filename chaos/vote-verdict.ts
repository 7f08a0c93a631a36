import type { Violation } from './claims.ts';
import { findSetback, type GameLog, type Screen } from './record.ts';
import type { Replay } from './replay.ts';

/** After this long, a vote closes without a majority. */
const VOTE_MS = 15_000;

export function votersOn({ text }: Screen): string[] {
  return [...text.matchAll(/^🗳️ .*\*\* \d+: (.+)$/gmu)].flatMap(([, names = '']) => names.split(', '));
}

function votesBefore({ moves }: GameLog, revision: number, time: number): GameLog['moves'] {
  return moves.filter((move) => move.voter && move.revision === revision && move.at <= time);
}

function lostVote({ screens }: GameLog): string | undefined {
  const setback = findSetback(
    screens,
    (answer, earlier) =>
      answer.revision === earlier.revision &&
      votersOn(earlier).some((name) => !votersOn(answer).includes(name)),
  );
  return setback && `a vote that was shown at revision ${setback.answer.revision} was gone later`;
}

function extraVote(log: GameLog): string | undefined {
  const screen = log.screens.find((screen) => {
    const cast = new Set(votesBefore(log, screen.revision, screen.at).map(({ voter }) => voter));
    return votersOn(screen).some((name) => !cast.delete(name));
  });
  return screen && `revision ${screen.revision} shows a vote twice, or one that nobody cast`;
}

function moveWithoutMajority(log: GameLog, replay: Replay): string | undefined {
  const turn = replay.turns.find(({ input, revision }) => {
    if (input?.type !== 'choose' || input.text !== undefined) return false;
    const shownAt = log.screens.find((screen) => screen.revision >= revision)?.at ?? 0;
    const votes = votesBefore(log, revision - 1, shownAt);
    // The party does not wait for members who are away.
    const before = log.screens.find((screen) => screen.revision === revision - 1)?.text ?? '';
    const awaited = (log.members?.length ?? 0) - (before.match(/\(away\)/g)?.length ?? 0);
    const hasMajority = new Set(votes.map(({ voter }) => voter)).size > awaited / 2;
    return !hasMajority && shownAt - (votes[0]?.at ?? shownAt) < VOTE_MS;
  });
  return turn && `revision ${turn.revision} was played without a majority, before the vote could close`;
}

function unplayedVote(log: GameLog, { newest }: Replay): string | undefined {
  const isOpen = votesBefore(log, newest.revision, log.closedAt).length > 0;
  return isOpen ? `the votes at revision ${newest.revision} never led to a move` : undefined;
}

export function voteViolations(log: GameLog, replay: Replay): Violation[] {
  return [lostVote(log), extraVote(log), moveWithoutMajority(log, replay), unplayedVote(log, replay)].flatMap(
    (detail) => (detail ? [{ claim: 'votes', detail }] : []),
  );
}
