import { copyToPostgres } from '../src/db/copy.ts';
import { launchPostgres } from '../test/support/postgres-server.ts';
import { type Figure, percentile } from './figures.ts';
import { GATEBOUND, Harness } from './harness.ts';
import { flatOut, steady } from './load.ts';
import { storeWalks, walkers } from './walkers.ts';

async function walk(
  harness: Harness,
  databaseUrl: string,
  settings: Record<string, string>,
): Promise<Figure[]> {
  const games = await storeWalks(harness, harness.channels.length);
  await copyToPostgres(harness.databasePath, databaseUrl);
  await harness.launch(GATEBOUND, { ...settings, DATABASE_URL: databaseUrl });
  const players = await walkers(harness, games);
  await flatOut(harness, players, { seconds: 8 });
  const busy = await flatOut(harness, players, { seconds: 15 });
  const calm = await steady(harness, players, 200, 20);
  return [
    { work: '64 players walking, on PostgreSQL', measured: busy.perSecond, unit: 'clicks/s' },
    { work: 'The same, the bot’s processor time', measured: busy.cpuMsPerClick, unit: 'ms a click' },
    { work: 'The same at 200 clicks/s, p99', measured: percentile(calm.times, 0.99), unit: 'ms' },
  ];
}

export async function* postgresFigures(settings: Record<string, string>): AsyncGenerator<Figure> {
  const server = await launchPostgres({ isDurable: true });
  try {
    const databaseUrl = await server.newDatabase();
    yield* await Harness.use((harness) => walk(harness, databaseUrl, settings));
  } finally {
    await server.close();
  }
}
