import type { Party } from '../store/parties.ts';
import {
  isMember,
  MOST_MEMBERS,
  majorityChoice,
  tallyOf,
  withAbsencesNoted,
  withMember,
  withoutMember,
  withoutVotes,
  withVote,
} from './party.ts';
import { note, type Plan, planInput, type Sitting } from './sitting.ts';
import type { Player } from './visit.ts';

function playChoice(sitting: Sitting, party: Party, choiceId: string): Plan {
  return { ...planInput(sitting, { type: 'choose', id: choiceId }), party: withoutVotes(party) };
}

function playIfCarried(sitting: Sitting, party: Party): Plan {
  const carried = majorityChoice(party);
  return carried ? playChoice(sitting, party, carried) : { party };
}

export function planJoin(party: Party, player: Player): Plan {
  if (isMember(party, player.userId))
    return note('You are in this party already. Press a move to vote for it.');
  const joined = withMember(party, player);
  return joined
    ? { party: joined }
    : note(`This party is full, at ${MOST_MEMBERS}. \`/play party:True\` starts another.`);
}

/** With one member fewer, the votes already cast may be a majority. */
export function planLeave(sitting: Sitting, party: Party, player: Player): Plan {
  return playIfCarried(sitting, withoutMember(party, player.userId));
}

export function planVote(sitting: Sitting, party: Party, player: Player, choiceId: string): Plan {
  return playIfCarried(sitting, withVote(party, player.userId, choiceId, sitting.run.progress.dueAt));
}

export function planVoteClosing(sitting: Sitting, party: Party): Plan {
  const [winner] = tallyOf(party);
  return winner
    ? playChoice(sitting, withAbsencesNoted(party), winner.choiceId)
    : { party: withoutVotes(party) };
}
