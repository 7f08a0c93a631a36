import { statSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Figure, percentile } from './figures.ts';
import { GATEBOUND, Harness } from './harness.ts';
import { type Click, flatOut, steady } from './load.ts';
import { storeWalks, walkers } from './walkers.ts';

const MANY_RUNS = 100_000;
const CLICKS = 500_000;
const SAMPLES = 20;
const ROUNDS = 5;
const SERVERS_ON_A_SHARD = 2500;

async function warmedUp(harness: Harness, runs: number, settings: Record<string, string>): Promise<Click[]> {
  const games = await storeWalks(harness, runs);
  await harness.launch(GATEBOUND, settings);
  const players = await walkers(harness, games);
  await flatOut(harness, players, { clicks: 5000 });
  return players;
}

async function compare(small: Harness, large: Harness, settings: Record<string, string>): Promise<Figure[]> {
  const [few, many] = [await warmedUp(small, 1000, settings), await warmedUp(large, MANY_RUNS, settings)];
  const ratios: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const [quick, slow] = [await steady(small, few, 200, 3), await steady(large, many, 200, 3)];
    ratios.push(percentile(slow.times, 0.5) / percentile(quick.times, 0.5));
  }
  return [
    {
      work: 'Median click time, 100,000 stored runs against 1,000',
      measured: percentile(ratios, 0.5),
      unit: 'times',
      most: 1.2,
    },
    {
      work: 'Disk for a run halfway through',
      measured: statSync(large.databasePath).size / 1000 / MANY_RUNS,
      unit: 'KB',
    },
  ];
}

export async function* growthFigures(settings: Record<string, string>): AsyncGenerator<Figure> {
  yield* await Harness.use((small) => Harness.use((large) => compare(small, large, settings)));
  const residentAtStart = (servers: number): Promise<number> =>
    Harness.use(async (harness) => {
      await harness.launch(GATEBOUND, settings);
      await sleep(3000);
      return (await harness.usage()).residentMb;
    }, servers);
  yield { work: 'Resident memory at rest, 1 server', measured: await residentAtStart(1), unit: 'MB' };
  yield {
    work: 'The same, 2,500 servers of one channel',
    measured: await residentAtStart(SERVERS_ON_A_SHARD),
    unit: 'MB',
  };
}

export async function* memoryFigures(settings: Record<string, string>): AsyncGenerator<Figure> {
  const samples = await Harness.use(async (harness) => {
    const players = await warmedUp(harness, MANY_RUNS, settings);
    const resident: number[] = [];
    while (resident.length < SAMPLES) {
      await flatOut(harness, players, { clicks: CLICKS / SAMPLES });
      resident.push((await harness.usage()).residentMb);
    }
    return resident;
  });
  const quarter = (n: number): number =>
    percentile(samples.slice((n * SAMPLES) / 4, ((n + 1) * SAMPLES) / 4), 0.5);
  yield {
    work: 'Resident memory through 500,000 clicks on 100,000 runs, highest',
    measured: Math.max(...samples),
    unit: 'MB',
    most: 300,
  };
  yield {
    work: 'The same, last quarter against the first',
    measured: quarter(3) / quarter(0),
    unit: 'times',
    most: 1.1,
  };
}
