import { readBundledCampaigns } from '../src/app/campaign-files.ts';
import { start, view } from '../src/game/engine.ts';
import type { Campaign } from '../src/game/kernel/campaign.ts';
import { walkthrough } from '../src/game/solve/walkthrough.ts';
import { drawPicture } from '../src/render/draw.ts';
import { type Figure, percentile, timed } from './figures.ts';

/** Draws and encodes each different picture of one winning game, once and with no cache. */
function figuresOf(campaign: Campaign): Figure[] {
  const turns = walkthrough(campaign, start(campaign, 1)) ?? [];
  const shown = turns.flatMap(({ state, events }) => view(campaign, state, events).picture ?? []);
  const pictures = new Map(shown.map((picture) => [JSON.stringify(picture), picture]));
  const sizes: number[] = [];
  const times = [...pictures.values()].map((picture) =>
    timed(() => sizes.push(drawPicture(picture).length / 1000)),
  );
  const { id } = campaign.about;
  return [
    {
      work: `${id}: drawing a picture, median of ${times.length}`,
      measured: percentile(times, 0.5),
      unit: 'ms',
      most: 40,
    },
    { work: `${id}: largest picture`, measured: Math.max(...sizes), unit: 'KB', most: 60 },
  ];
}

export function* pictureFigures(): Generator<Figure> {
  for (const campaign of readBundledCampaigns()) yield* figuresOf(campaign);
}
