import type { Input } from '../../game/kernel/choice.ts';
import { UnreadableSave } from '../../game/save/format.ts';
import { type LoadedRun, note, type Plan, planInputs } from '../../runs/loaded-run.ts';
import type { Discarding, Player } from '../../runs/request.ts';
import { planNewGame } from '../saves/new-game.ts';
import type { Party } from './members.ts';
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
} from './voting.ts';

function turnOf({ game }: LoadedRun): number {
  return game instanceof UnreadableSave ? 0 : game.state.attemptCosts.turns;
}

function playChoice(loaded: LoadedRun, party: Party, choiceId: string): Plan {
  const { game } = loaded;
  if (choiceId !== PLAY_AGAIN || game instanceof UnreadableSave)
    return { ...planInputs(loaded, [{ type: 'choose', id: choiceId }]), party: withoutVotes(party) };
  const again = planNewGame(loaded, { type: 'new', style: game.state.style, confirmed: true });
  return { ...again, party: forNewAttempt(party) };
}

function playIfCarried(loaded: LoadedRun, party: Party): Plan {
  const carried = majorityChoice(party);
  return carried ? playChoice(loaded, party, carried) : { party };
}

function planVote(loaded: LoadedRun, party: Party, { userId }: Player, choiceId: string): Plan {
  return playIfCarried(loaded, withVote(party, userId, choiceId, loaded.run.progress.dueAt));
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
export function planLeave(loaded: LoadedRun, party: Party, player: Player): Plan {
  return playIfCarried(loaded, withoutMember(party, player.userId));
}

/** Any member may answer a riddle, and what the game refuses is not worth a vote. */
export function planPartyMove(loaded: LoadedRun, party: Party, player: Player, input: Input): Plan {
  const plan = planInputs(loaded, [input]);
  if (!plan.advance) return plan;
  const counted = withTurnPlayed(party, player.userId, turnOf(loaded));
  const isVote = input.type === 'choose' && input.text === undefined;
  return isVote ? planVote(loaded, counted, player, input.id) : { ...plan, party: counted };
}

/** The others were quicker, and that takes nothing from this member's part in the game. */
export function planLateVote(loaded: LoadedRun, party: Party, { userId }: Player): Plan {
  return { party: withTurnPlayed(party, userId, turnOf(loaded) - 1) };
}

export function planPlayAgain(
  loaded: LoadedRun,
  party: Party,
  player: Player,
  action: Discarding & { type: 'new' },
): Plan {
  const plan = planNewGame(loaded, action);
  return plan.advance ? planVote(loaded, party, player, PLAY_AGAIN) : plan;
}

export function planVoteClosing(loaded: LoadedRun, party: Party): Plan {
  const noted = withAbsencesNoted(party);
  // Nobody can vote against Play again, so it never wins by being the only vote.
  const winner =
    tallyOf(party).find(({ choiceId }) => choiceId !== PLAY_AGAIN)?.choiceId ?? majorityChoice(noted);
  if (winner) return playChoice(loaded, noted, winner);
  return { party: withoutVotes(tallyOf(party).length > 0 ? noted : party) };
}
