import { setTimeout as sleep } from 'node:timers/promises';
import type { Harness } from './harness.ts';

/** One player's next click, from sending it to seeing its screen. Throws if the answer is wrong. */
export type Click = () => Promise<void>;

export interface Load {
  clicks: number;
  perSecond: number;
  /** Of each click, in milliseconds. */
  times: number[];
  cpuMsPerClick: number;
  requestsPerClick: number;
}

async function measured(harness: Harness, drive: (times: number[]) => Promise<unknown>): Promise<Load> {
  const times: number[] = [];
  const [before, requests, began] = [await harness.usage(), harness.requests, performance.now()];
  await drive(times);
  const seconds = (performance.now() - began) / 1000;
  const clicks = times.length;
  return {
    clicks,
    times,
    perSecond: clicks / seconds,
    cpuMsPerClick: ((await harness.usage()).cpuMs - before.cpuMs) / clicks,
    requestsPerClick: (harness.requests - requests) / clicks,
  };
}

/** Each player clicks again as soon as they are answered, until either limit is reached. */
export function flatOut(
  harness: Harness,
  players: Click[],
  { seconds = 1800, clicks = Infinity }: { seconds?: number; clicks?: number },
): Promise<Load> {
  const end = performance.now() + seconds * 1000;
  return measured(harness, (times) =>
    Promise.all(
      players.map(async (click) => {
        for (let sent = performance.now(); sent < end && times.length < clicks; sent = performance.now()) {
          await click();
          times.push(performance.now() - sent);
        }
      }),
    ),
  );
}

/** Players click in turn at a fixed rate. A click that must wait for the player's last one is timed with its wait. */
export function steady(
  harness: Harness,
  players: Click[],
  perSecond: number,
  seconds: number,
): Promise<Load> {
  return measured(harness, async (times) => {
    const latest: Promise<unknown>[] = [];
    const began = performance.now();
    for (let sent = 0; sent < perSecond * seconds; sent++) {
      const wait = began + (sent * 1000) / perSecond - performance.now();
      if (wait > 0) await sleep(wait);
      const [turn, wanted] = [sent % players.length, performance.now()];
      latest[turn] = Promise.resolve(latest[turn])
        .then(players[turn])
        .then(() => times.push(performance.now() - wanted));
    }
    await Promise.all(latest);
  });
}
