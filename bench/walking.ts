import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { APIMediaGalleryItem } from 'discord.js';
import type { Message } from '../src/playground/discord/local-discord.ts';
import { componentsOf } from '../test/support/player.ts';
import { type Figure, percentile } from './figures.ts';
import { GATEBOUND, Harness } from './harness.ts';
import { type Click, flatOut, type Load, steady } from './load.ts';
import { storeWalks, walkers } from './walkers.ts';

const IDLE_BOT = new URL('other-bots/idle.ts', import.meta.url);
const ROUNDS = 5;

/** The two screens of a walk, as the bot sent them, for the idle bot to send again. */
async function recordScreens(harness: Harness, click: Click): Promise<string> {
  const record = async (): Promise<object> => {
    const sent = new Promise<{ body: unknown }>((resolve) => harness.discord.once('request', resolve));
    const shown = new Promise<Message>((resolve) => harness.discord.once('message', resolve));
    await click();
    const [item] = componentsOf(await shown).flatMap(
      (part) => (part as { items?: APIMediaGalleryItem[] }).items ?? [],
    );
    if (!item) throw new Error('The walk has no picture');
    const picture = Buffer.from(await (await fetch(item.media.url)).arrayBuffer()).toString('base64');
    return { ...((await sent).body as { data: object }).data, picture };
  };
  return JSON.stringify([await record(), await record()]);
}

function medianOf(loads: Load[], read: (load: Load, round: number) => number): number {
  return percentile(loads.map(read), 0.5);
}

async function compare(ours: Harness, idle: Harness, settings: Record<string, string>): Promise<Figure[]> {
  const games = await storeWalks(ours, ours.channels.length);
  await ours.launch(GATEBOUND, settings);
  const ourPlayers = await walkers(ours, games);
  await flatOut(ours, ourPlayers, { seconds: 8 });
  writeFileSync(join(idle.folder, 'screens.json'), await recordScreens(ours, ourPlayers[0] as Click));
  const idleGames = await storeWalks(idle, idle.channels.length);
  await idle.launch(IDLE_BOT);
  const idlePlayers = await walkers(idle, idleGames, false);
  await flatOut(idle, idlePlayers, { seconds: 8 });

  // In turns, so that a change in the machine's speed affects both.
  const [our, its]: [Load[], Load[]] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    our.push(await flatOut(ours, ourPlayers, { seconds: 4 }));
    its.push(await flatOut(idle, idlePlayers, { seconds: 4 }));
  }
  const [ourCalm, itsCalm] = [
    await steady(ours, ourPlayers, 200, 20),
    await steady(idle, idlePlayers, 200, 20),
  ];
  const share = medianOf(our, ({ perSecond }, round) => perSecond / (its[round] as Load).perSecond);
  return [
    {
      work: '64 players walking, pictures cached',
      measured: medianOf(our, (load) => load.perSecond),
      unit: 'clicks/s',
    },
    { work: 'The idle bot', measured: medianOf(its, (load) => load.perSecond), unit: 'clicks/s' },
    { work: 'Gatebound against the idle bot', measured: share, unit: 'times', least: 0.8 },
    {
      work: 'Processor time, Gatebound',
      measured: medianOf(our, (load) => load.cpuMsPerClick),
      unit: 'ms a click',
    },
    {
      work: 'Processor time, the idle bot',
      measured: medianOf(its, (load) => load.cpuMsPerClick),
      unit: 'ms a click',
    },
    {
      work: 'Processor time, Gatebound against the idle bot',
      measured: medianOf(our, (load, round) => load.cpuMsPerClick / (its[round] as Load).cpuMsPerClick),
      unit: 'times',
    },
    { work: 'Walking at 200 clicks/s, p99', measured: percentile(ourCalm.times, 0.99), unit: 'ms', most: 15 },
    { work: 'The idle bot at 200 clicks/s, p99', measured: percentile(itsCalm.times, 0.99), unit: 'ms' },
    { work: 'Requests to Discord', measured: ourCalm.requestsPerClick, unit: 'a click', most: 1 },
  ];
}

export async function* walkingFigures(settings: Record<string, string>): AsyncGenerator<Figure> {
  yield* await Harness.use((ours) => Harness.use((idle) => compare(ours, idle, settings)));
}
