import { readBundledCampaigns } from '../src/cli/content.ts';
import type { Campaign } from '../src/game/campaign/schema/campaign.ts';
import { start, step, view } from '../src/game/engine.ts';
import { encodeSave } from '../src/game/save/format.ts';
import { walkthrough } from '../src/game/solve/walkthrough.ts';
import { type Figure, percentile, timed } from './figures.ts';

const SEEDS = 30;

/** Replays winning games, so that every kind of turn is timed as often as a player meets it. */
function figuresOf(campaign: Campaign): Figure[] {
  const turnTimes: number[] = [];
  const solveTimes: number[] = [];
  const sizes: number[] = [];
  for (let seed = 0; seed < SEEDS; seed++) {
    let state = start(campaign, seed);
    const began = performance.now();
    const turns = walkthrough(campaign, state);
    solveTimes.push(performance.now() - began);
    if (!turns) throw new Error(`No win on seed ${seed}`);
    for (const { choice, text, state: next } of turns) {
      const playAndShow = (): unknown => {
        const result = step(campaign, state, { type: 'choose', id: choice.id, text });
        return 'state' in result && view(campaign, result.state, result.events);
      };
      turnTimes.push(timed(playAndShow));
      state = next;
    }
    sizes.push(Buffer.byteLength(encodeSave(state)) / 1000);
  }
  const { id } = campaign.about;
  return [
    { work: `${id}: step plus view, p99`, measured: percentile(turnTimes, 0.99), unit: 'ms', most: 1 },
    { work: `${id}: largest stored run at the ending`, measured: Math.max(...sizes), unit: 'KB', most: 16 },
    { work: `${id}: slowest solve`, measured: Math.max(...solveTimes) / 1000, unit: 's', most: 5 },
  ];
}

export function* engineFigures(): Generator<Figure> {
  for (const campaign of readBundledCampaigns()) yield* figuresOf(campaign);
}
