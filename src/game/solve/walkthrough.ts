import { choices, step } from '../engine.ts';
import type { Campaign } from '../kernel/campaign.ts';
import type { Habits } from '../kernel/mode.ts';
import { startingMode } from '../kernel/start.ts';
import { type Game, type GameState, topFrame } from '../kernel/state.ts';
import type { Played } from '../kernel/step.ts';
import { MODES } from '../modes/index.ts';
import { interpret, typedForm } from '../words/interpret.ts';
import { type Decision, decide } from './sensible-player.ts';

const MAX_STEPS = 200_000;
const MOST_SECOND_THOUGHTS = 4;

/**
 * A way to win a game that has one life. It plays as the sensible player does, and where that would lose it
 * goes back and chooses otherwise: once if that is enough, then twice, and so on.
 */
function winningLine({ campaign, state: from }: Game): Decision[] | undefined {
  let steps = 0;

  const search = (state: GameState, secondThoughts: number): Decision[] | undefined => {
    if (state.ended) return state.attemptCosts.defeats === 0 ? [] : undefined;
    const sensible = decide({ campaign, state });
    if (!sensible) return undefined;
    const mayDiffer = secondThoughts > 0 && topFrame(state).mode !== 'riddle';
    const others = (mayDiffer ? choices(campaign, state) : [])
      .filter(({ id, barred }) => !barred && id !== sensible.choice.id)
      .map((choice): Decision => ({ choice }));
    // An early change of route reads better in a walkthrough than a lucky blow at the last moment.
    for (const decision of [...others, sensible]) {
      if (++steps > MAX_STEPS) return undefined;
      const played = step(campaign, state, { type: 'choose', id: decision.choice.id, text: decision.text });
      const rest = 'state' in played && search(played.state, secondThoughts - Number(decision !== sensible));
      if (rest) return [decision, ...rest];
    }
    return undefined;
  };

  for (let allowed = 0; allowed <= MOST_SECOND_THOUGHTS; allowed++) {
    const line = search(from, allowed);
    if (line) return line;
  }
  return undefined;
}

export interface WalkthroughTurn extends Played, Decision {
  typed: string;
}

const MAX_TURNS = 10_000;

/** Plays to the ending by typed text, as a person would. Gives nothing if it finds no way there. */
export function walkthrough(
  campaign: Campaign,
  from: GameState,
  habits?: Habits,
): WalkthroughTurn[] | undefined {
  const turns: WalkthroughTurn[] = [];
  // With one life, good sense alone does not always win.
  const line = startingMode(MODES, campaign).hasOneLife
    ? (winningLine({ campaign, state: from }) ?? [])
    : undefined;
  let state = from;
  while (!state.ended) {
    const decision = line ? line[turns.length] : decide({ campaign, state }, habits);
    if (!decision || turns.length === MAX_TURNS) return undefined;
    const typed = typedForm(decision.choice, decision.text);
    const meaning = interpret(choices(campaign, state), typed);
    const played = 'input' in meaning && step(campaign, state, meaning.input);
    if (!played || 'refusal' in played) return undefined;
    turns.push({ ...played, ...decision, typed });
    state = played.state;
  }
  return turns;
}
