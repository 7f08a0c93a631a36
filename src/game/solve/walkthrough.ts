import { choices, step } from '../engine.ts';
import type { Campaign } from '../kernel/campaign.ts';
import type { Habits } from '../kernel/mode.ts';
import { startingMode } from '../kernel/start.ts';
import type { GameState } from '../kernel/state.ts';
import type { Played } from '../kernel/step.ts';
import { MODES } from '../modes/index.ts';
import { interpret, typedForm } from '../words/interpret.ts';
import { winningLine } from './foresight.ts';
import { type Decision, decide } from './sensible-player.ts';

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
