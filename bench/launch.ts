import { type Figure, percentile } from './figures.ts';
import { GATEBOUND, Harness } from './harness.ts';

const LAUNCHES = 5;

/** From the start of the process, with no database yet, to its first line of output. */
async function launchSeconds(settings: Record<string, string>): Promise<number> {
  const times: number[] = [];
  while (times.length < LAUNCHES) {
    await Harness.use(async (harness) => {
      const began = performance.now();
      await harness.launch(GATEBOUND, settings);
      times.push((performance.now() - began) / 1000);
    });
  }
  return percentile(times, 0.5);
}

export async function* launchFigures(settings: Record<string, string>): AsyncGenerator<Figure> {
  yield { work: 'Launch to ready, median', measured: await launchSeconds(settings), unit: 's', most: 4 };
  yield {
    work: 'Launch of the playground, median',
    measured: await launchSeconds({ DISCORD_TOKEN: '' }),
    unit: 's',
    most: 5,
  };
}
