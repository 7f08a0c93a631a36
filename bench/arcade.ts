import { randomUUID } from 'node:crypto';
import { findBundledCampaign, readBundledCampaigns } from '../src/app/campaign-files.ts';
import { type Result, ROUTES } from '../src/arcade/protocol.ts';
import { judgedLevelsOf } from '../src/arcade/server/games.ts';
import { Sessions } from '../src/arcade/server/sessions.ts';
import { Signer } from '../src/arcade/server/signer.ts';
import type { TicketClaims } from '../src/arcade/server/tickets.ts';
import { Judge, type JudgedLevel, type Verdict } from '../src/arcade/server/verdict.ts';
import { secretNamed } from '../src/db/secrets.ts';
import { encodeLog, parseLog } from '../src/game/arcade/log.ts';
import { KEY, MAX_TICKS, TICKS_PER_SECOND } from '../src/game/arcade/units.ts';
import { freePort } from '../test/support/port.ts';
import { arcadePageFigures } from './arcade-page.ts';
import { type Figure, percentile, timed } from './figures.ts';
import { GATEBOUND, Harness } from './harness.ts';
import { type Click, flatOut, steady } from './load.ts';
import { prepare } from './stored-games.ts';
import { storeWalks, walkers } from './walkers.ts';

const TWO_MINUTES = 120 * TICKS_PER_SECOND;
const RESULTS_PER_SECOND = 20;
const CLICKS_PER_SECOND = 200;
const ROUNDS = 3;
const ROUND_SECONDS = 8;
const WARM_UP_SECONDS = 3;

function shippedKeys({ shippedLogs: [log = ''] }: JudgedLevel): number[] {
  return [...(parseLog(log)?.keys ?? [])];
}

/** A judge that knows no shipped log, and so does all its work on one. */
function judgeOf(judged: JudgedLevel): (keys: number[]) => Verdict {
  const judge = new Judge([{ ...judged, shippedLogs: [] }]);
  const { gameId, level } = judged;
  return (keys) =>
    judge.verdictOn({ gameId, levelId: level.id, log: encodeLog(level, keys), mostTicks: MAX_TICKS });
}

/** The shipped logs are shorter than two minutes, so each time is scaled to that. */
function replayMs(judged: JudgedLevel): number {
  const [judge, keys] = [judgeOf(judged), shippedKeys(judged)];
  if ('refusal' in judge(keys)) throw new Error(`The shipped log of ${judged.level.id} does not win`);
  const times = Array.from({ length: 11 }, () => timed(() => judge(keys)));
  return (percentile(times, 0.5) * TWO_MINUTES) / keys.length;
}

/** Wins that copy neither the shipped log nor each other: each hesitates and hops in its own way near the end. */
function distinctWins(judged: JudgedLevel, count: number): string[] {
  const [judge, keys] = [judgeOf(judged), shippedKeys(judged)];
  const seen = new Set<string>(Object.values(judge(keys)).map(String));
  const logs: string[] = [];
  for (let variant = 0; logs.length < count; variant++) {
    if (variant > 50 * count) throw new Error(`There are too few ways to end ${judged.level.id}`);
    const [kept, pause, hop] = [
      keys.length - 4 - (variant % 30),
      (variant % 7) + 1,
      Math.floor(variant / 30) + 1,
    ];
    const ending = [
      ...Array(pause).fill(KEY.left),
      ...Array(hop).fill(KEY.up),
      ...Array(120).fill(KEY.right),
    ];
    const changed = [...keys.slice(0, kept), ...ending];
    const verdict = judge(changed);
    if ('refusal' in verdict || seen.has(verdict.keysHash) || seen.has(verdict.pathHash)) continue;
    seen.add(verdict.keysHash).add(verdict.pathHash);
    logs.push(encodeLog(judged.level, changed));
  }
  return logs;
}

/** Each sends one new player's first result. Tickets are signed here, with an earlier time, to save waiting. */
function senders({ channels }: Harness, origin: string, secret: string, count: number): Click[] {
  const [judged] = judgedLevelsOf(findBundledCampaign('pibs')) as [JudgedLevel];
  const level = { gameId: judged.gameId, levelId: judged.level.id };
  const [sessions, tickets] = [new Sessions(secret), new Signer<TicketClaims>(secret, 'ticket')];
  return distinctWins(judged, count).map((log, index) => {
    const player = {
      userId: `${1e6 + index}`,
      serverId: channels[index % channels.length]?.server?.id ?? '',
    };
    const session = sessions.issue({ ...player, name: `Racer ${index}`, instanceId: 'bench' });
    const ticket = tickets.sign({ ...player, ...level, id: randomUUID(), issuedAt: Date.now() - 600_000 });
    const request = {
      method: 'POST',
      headers: { authorization: `Bearer ${session}` },
      body: JSON.stringify({ ...level, ticket, log }),
    };
    return async (): Promise<void> => {
      const result = (await (await fetch(origin + ROUTES.results, request)).json()) as Result;
      if (!result.ranking) throw new Error(`A result did not rank: ${JSON.stringify(result)}`);
    };
  });
}

async function chatBesideResults(harness: Harness, settings: Record<string, string>): Promise<Figure[]> {
  const games = await storeWalks(harness, harness.channels.length);
  let secret = '';
  await prepare(harness, async (db) => {
    secret = await secretNamed(db, 'arcade');
  });
  const port = await freePort();
  const count = RESULTS_PER_SECOND * (WARM_UP_SECONDS + ROUNDS * ROUND_SECONDS);
  const unsent = senders(harness, `http://127.0.0.1:${port}`, secret, count);
  harness.discord.enableActivities();
  const arcade = { PUBLIC_PORT: `${port}`, DISCORD_CLIENT_SECRET: harness.discord.clientSecret };
  await harness.launch(GATEBOUND, { ...settings, ...arcade });
  const players = await walkers(harness, games);
  await flatOut(harness, players, { seconds: WARM_UP_SECONDS });

  const click = async (): Promise<number[]> =>
    (await steady(harness, players, CLICKS_PER_SECOND, ROUND_SECONDS)).times;
  const send = async (seconds: number): Promise<number[]> =>
    (await steady(harness, unsent.splice(0, RESULTS_PER_SECOND * seconds), RESULTS_PER_SECOND, seconds))
      .times;
  await send(WARM_UP_SECONDS);
  // In turns, so that a change in the machine's speed affects both.
  const [alone, beside, results]: [number[], number[], number[]] = [[], [], []];
  for (let round = 0; round < ROUNDS; round++) {
    alone.push(...(await click()));
    const [clicks, sent] = await Promise.all([click(), send(ROUND_SECONDS)]);
    beside.push(...clicks);
    results.push(...sent);
  }
  const [without, withResults] = [percentile(alone, 0.99), percentile(beside, 0.99)];
  return [
    { work: 'Chat at 200 clicks/s, p99', measured: without, unit: 'ms' },
    { work: 'The same while 20 arcade results a second arrive', measured: withResults, unit: 'ms' },
    { work: 'With results against without', measured: withResults / without, unit: 'times', most: 1.5 },
    { work: 'A result, from sending to its rank, median', measured: percentile(results, 0.5), unit: 'ms' },
  ];
}

export async function* arcadeFigures(settings: Record<string, string>): AsyncGenerator<Figure> {
  const slowest = Math.max(...readBundledCampaigns().flatMap(judgedLevelsOf).map(replayMs));
  yield { work: 'Judging two minutes of log in the slowest level', measured: slowest, unit: 'ms', most: 50 };
  yield* await Harness.use((harness) => chatBesideResults(harness, settings));
  yield* arcadePageFigures();
}
