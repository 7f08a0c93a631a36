import { readBundledCampaigns } from '../src/app/campaign-files.ts';
import { start, view } from '../src/game/engine.ts';
import type { Campaign } from '../src/game/kernel/campaign.ts';
import { walkthrough } from '../src/game/solve/walkthrough.ts';
import { drawPicture } from '../src/render/draw.ts';
import { type Figure, percentile, timed } from './figures.ts';

/** Draws and encodes each different picture of one winning game once, in order. No finished image is reused. */
function measure(campaign: Campaign): { times: number[]; sizes: number[] } {
  const turns = walkthrough(campaign, start(campaign, 1)) ?? [];
  const shown = turns.flatMap(({ state, events }) => view(campaign, state, events).picture ?? []);
  const pictures = new Map(shown.map((picture) => [JSON.stringify(picture), picture]));
  const sizes: number[] = [];
  const times = [...pictures.values()].map((picture) =>
    timed(() => sizes.push(drawPicture(picture).length / 1000)),
  );
  return { times, sizes };
}

export function* pictureFigures(): Generator<Figure> {
  const all: number[] = [];
  const median = (label: string, times: number[], most: number): Figure => ({
    work: `${label}: drawing a picture, median of ${times.length}`,
    measured: percentile(times, 0.5),
    unit: 'ms',
    most,
  });
  for (const campaign of readBundledCampaigns()) {
    const { id } = campaign.about;
    const { times, sizes } = measure(campaign);
    all.push(...times);
    yield median(id, times, 40);
    yield { work: `${id}: largest picture`, measured: Math.max(...sizes), unit: 'KB', most: 60 };
  }
  yield median('All campaigns', all, 10);
}
