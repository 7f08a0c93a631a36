import { readBundledCampaigns } from '../src/app/campaign-files.ts';
import { start, step, view } from '../src/game/engine.ts';
import type { Campaign } from '../src/game/kernel/campaign.ts';
import type { Input } from '../src/game/kernel/choice.ts';
import { encodeSave } from '../src/game/save/format.ts';
import { walkthrough } from '../src/game/solve/walkthrough.ts';
import { type Figure, percentile, timed } from './figures.ts';

const SEEDS = 30;
const TURNS = 10_000;

/** Replays winning games, so that every kind of turn is timed as often as a player meets it. */
function figuresOf(campaign: Campaign): Figure[] {
  const solveTimes: number[] = [];
  const games = Array.from({ length: SEEDS }, (_, seed): Input[] => {
    const began = performance.now();
    const turns = walkthrough(campaign, start(campaign, seed));
    solveTimes.push(performance.now() - began);
    if (!turns) throw new Error(`No win on seed ${seed}`);
    return turns.map(({ choice, text }) => ({ type: 'choose', id: choice.id, text }));
  });
  const turnTimes: number[] = [];
  const replay = (inputs: Input[], seed: number): number => {
    let state = start(campaign, seed);
    for (const input of inputs) {
      const playAndShow = (): void => {
        const result = step(campaign, state, input);
        if ('refusal' in result) throw new Error(result.refusal.reason);
        state = result.state;
        view(campaign, state, result.events);
      };
      turnTimes.push(timed(playAndShow));
    }
    return Buffer.byteLength(encodeSave(state)) / 1000;
  };
  const sizes = games.map(replay);
  // The first turns are left out: the solver builds no views, so their code is still being compiled.
  while (turnTimes.length < 2 * TURNS) games.forEach(replay);
  const { id } = campaign.about;
  return [
    {
      work: `${id}: step plus view, p99`,
      measured: percentile(turnTimes.slice(-TURNS), 0.99),
      unit: 'ms',
      most: 1,
    },
    { work: `${id}: largest stored run at the ending`, measured: Math.max(...sizes), unit: 'KB', most: 16 },
    { work: `${id}: slowest solve`, measured: Math.max(...solveTimes) / 1000, unit: 's', most: 5 },
  ];
}

export function* engineFigures(): Generator<Figure> {
  for (const campaign of readBundledCampaigns()) yield* figuresOf(campaign);
}
