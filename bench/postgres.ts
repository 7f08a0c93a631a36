import { copyToPostgres } from '../src/db/copy.ts';
import { launchPostgres } from '../test/support/postgres-server.ts';
import { type Figure, percentile } from './figures.ts';
import { flatOut, steady } from './load.ts';
import { GATEBOUND, Rig } from './rig.ts';
import { storeWalks, walkers } from './walkers.ts';

async function walk(rig: Rig, databaseUrl: string, settings: Record<string, string>): Promise<Figure[]> {
  const games = await storeWalks(rig, rig.channels.length);
  await copyToPostgres(rig.databasePath, databaseUrl);
  await rig.launch(GATEBOUND, { ...settings, DATABASE_URL: databaseUrl });
  const players = await walkers(rig, games);
  await flatOut(rig, players, { seconds: 8 });
  const busy = await flatOut(rig, players, { seconds: 15 });
  const calm = await steady(rig, players, 200, 20);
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
    yield* await Rig.use((rig) => walk(rig, databaseUrl, settings));
  } finally {
    await server.close();
  }
}
