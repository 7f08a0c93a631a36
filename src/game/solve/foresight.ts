import { choices, step } from '../engine.ts';
import { type Game, type GameState, topFrame } from '../kernel/state.ts';
import { type Decision, decide } from './sensible-player.ts';

const MAX_STEPS = 200_000;
const MOST_SECOND_THOUGHTS = 4;

/**
 * A way to win a game that has one life. It plays as the sensible player does, and where that would lose it
 * goes back and chooses otherwise: once if that is enough, then twice, and so on.
 */
export function winningLine({ campaign, state: from }: Game): Decision[] | undefined {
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
