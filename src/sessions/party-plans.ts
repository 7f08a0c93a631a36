import type { Input } from '../game/kernel/choice.ts';
import { UnreadableSave } from '../game/save/format.ts';
import type { Party } from '../store/parties.ts';
import { planNewGame } from './new-game.ts';
import {
  forNewAttempt,
  isMember,
  MOST_MEMBERS,
  majorityChoice,
  PLAY_AGAIN,
  tallyOf,
  withAbsencesNoted,
  withMember,
  withoutMember,
  withoutVotes,
  withTurnPlayed,
  withVote,
} from './party.ts';
import { note, type Plan, planInputs, type Sitting } from './sitting.ts';
import type { Discarding, Player } from './visit.ts';

function turnOf({ game }: Sitting): number {
  return game instanceof UnreadableSave ? 0 : game.state.toll.turns;
}

function playChoice(sitting: Sitting, party: Party, choiceId: string): Plan {
  const { game } = sitting;
  if (choiceId !== PLAY_AGAIN || game instanceof UnreadableSave)
    return { ...planInputs(sitting, [{ type: 'choose', id: choiceId }]), party: withoutVotes(party) };
  const again = planNewGame(sitting, { type: 'new', style: game.state.style, confirmed: true });
  return { ...again, party: forNewAttempt(party) };
}

function playIfCarried(sitting: Sitting, party: Party): Plan {
  const carried = majorityChoice(party);
  return carried ? playChoice(sitting, party, carried) : { party };
}

function planVote(sitting: Sitting, party: Party, { userId }: Player, choiceId: string): Plan {
  return playIfCarried(sitting, withVote(party, userId, choiceId, sitting.run.progress.dueAt));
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

/** Any member may answer a riddle, and what the game refuses is not worth a vote. */
export function planPartyMove(sitting: Sitting, party: Party, player: Player, input: Input): Plan {
  const plan = planInputs(sitting, [input]);
  if (!plan.advance) return plan;
  const counted = withTurnPlayed(party, player.userId, turnOf(sitting));
  const isVote = input.type === 'choose' && input.text === undefined;
  return isVote ? planVote(sitting, counted, player, input.id) : { ...plan, party: counted };
}

/** The others were quicker, and that takes nothing from this member's part in the game. */
export function planLateVote(sitting: Sitting, party: Party, { userId }: Player): Plan {
  return { party: withTurnPlayed(party, userId, turnOf(sitting) - 1) };
}

export function planPlayAgain(
  sitting: Sitting,
  party: Party,
  player: Player,
  action: Discarding & { type: 'new' },
): Plan {
  const plan = planNewGame(sitting, action);
  return plan.advance ? planVote(sitting, party, player, PLAY_AGAIN) : plan;
}

export function planVoteClosing(sitting: Sitting, party: Party): Plan {
  const noted = withAbsencesNoted(party);
  // Nobody can vote against Play again, so it never wins by being the only vote.
  const winner =
    tallyOf(party).find(({ choiceId }) => choiceId !== PLAY_AGAIN)?.choiceId ?? majorityChoice(noted);
  if (winner) return playChoice(sitting, noted, winner);
  return { party: withoutVotes(tallyOf(party).length > 0 ? noted : party) };
}
