import type { Player } from '../../runs/run.ts';
import type { Member, Party } from './members.ts';

export const MOST_MEMBERS = 8;
const VOTE_MS = 15_000;
/** A vote closes this long before a battle's clock, so that a party never loses on time with a vote cast. */
const CLOCK_MARGIN_MS = 1000;
/** After holding up this many votes in a row, a member is not waited for until they vote again. */
const MISSES_UNTIL_AWAY = 3;

/** A party's score goes under the names of those who voted in at least this share of its turns. */
const CREDITED_SHARE = 1 / 4;
/** Voted for like a choice. No choice's id has a space. */
export const PLAY_AGAIN = 'play again';

export function present({ members }: Party): Member[] {
  return members.filter(({ hasLeft }) => !hasLeft);
}

export function isAway({ votesMissed }: Member): boolean {
  return votesMissed >= MISSES_UNTIL_AWAY;
}

export function isMember(party: Party, userId: string): boolean {
  return present(party).some((member) => member.userId === userId);
}

export function votesNeeded(party: Party): number {
  return Math.floor(present(party).filter((member) => !isAway(member)).length / 2) + 1;
}

/** The choices that have votes, the winner first: most votes, then the earliest. */
export function tallyOf(party: Party): { choiceId: string; backers: Member[] }[] {
  const voters = present(party)
    .filter(({ vote }) => vote)
    .sort((a, b) => (a.vote?.order ?? 0) - (b.vote?.order ?? 0));
  return [...new Set(voters.map(({ vote }) => vote?.choiceId ?? ''))]
    .map((choiceId) => ({ choiceId, backers: voters.filter(({ vote }) => vote?.choiceId === choiceId) }))
    .sort((a, b) => b.backers.length - a.backers.length);
}

export function majorityChoice(party: Party): string | undefined {
  const [leader] = tallyOf(party);
  return leader && leader.backers.length >= votesNeeded(party) ? leader.choiceId : undefined;
}

export function withChange(party: Party, userId: string | undefined, change: Partial<Member>): Party {
  return {
    ...party,
    members: party.members.map((member) => (member.userId === userId ? { ...member, ...change } : member)),
  };
}

export function withVote(party: Party, userId: string, choiceId: string, battleDueAt: number | null): Party {
  const earlier = party.members.find((member) => member.userId === userId)?.vote;
  const order = Math.max(0, ...party.members.map(({ vote }) => vote?.order ?? 0)) + 1;
  const vote = earlier?.choiceId === choiceId ? earlier : { choiceId, order };
  const closesAt = Math.min(
    Date.now() + VOTE_MS,
    (battleDueAt ?? Number.POSITIVE_INFINITY) - CLOCK_MARGIN_MS,
  );
  return { ...withChange(party, userId, { vote, votesMissed: 0 }), voteDueAt: party.voteDueAt ?? closesAt };
}

export function withTurnPlayed(party: Party, userId: string, turn: number): Party {
  const { turnsPlayed, lastTurn = -1 } = party.members.find((member) => member.userId === userId) ?? {};
  if (turnsPlayed === undefined || turn <= lastTurn) return party;
  return withChange(party, userId, { turnsPlayed: turnsPlayed + 1, lastTurn: turn });
}

export function creditedMembers({ members }: Party, turns: number): Member[] {
  return members.filter(
    ({ turnsPlayed = turns }) => turnsPlayed > 0 && turnsPlayed >= turns * CREDITED_SHARE,
  );
}

export function forNewAttempt({ members }: Party): Party {
  const fresh = { vote: undefined, turnsPlayed: 0, lastTurn: undefined };
  return { voteDueAt: null, members: members.map((member) => ({ ...member, ...fresh })) };
}

export function withoutVotes({ members }: Party): Party {
  return { voteDueAt: null, members: members.map((member) => ({ ...member, vote: undefined })) };
}

export function withAbsencesNoted(party: Party): Party {
  const absent = present(party).filter(({ vote }) => !vote);
  return absent.reduce(
    (noted, { userId, votesMissed }) => withChange(noted, userId, { votesMissed: votesMissed + 1 }),
    party,
  );
}

export function withoutMember(party: Party, userId: string | undefined): Party {
  const rest = withChange(party, userId, { hasLeft: true, vote: undefined });
  return tallyOf(rest).length > 0 ? rest : withoutVotes(rest);
}

/** Gives nothing if the party is full. The seat of a member who is away counts as free. */
export function withMember(party: Party, { userId, name }: Player): Party | undefined {
  const isFull = present(party).length >= MOST_MEMBERS;
  const away = present(party).find(isAway);
  if (isFull && !away) return undefined;
  const { members, voteDueAt } = isFull ? withoutMember(party, away?.userId) : party;
  const before = members.find((member) => member.userId === userId) ?? { turnsPlayed: 0 };
  const joiner = {
    ...before,
    userId,
    name,
    hasLeft: false,
    votesMissed: 0,
    joinedAt: Date.now(),
    playedAt: Date.now(),
  };
  return { voteDueAt, members: [...members.filter((member) => member.userId !== userId), joiner] };
}
