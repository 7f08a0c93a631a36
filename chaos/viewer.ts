import { setTimeout as sleep } from 'node:timers/promises';
import type { Answer, Channel, Message } from '../src/playground/discord/local-discord.ts';
import type { Harness } from './harness.ts';
import type { Random } from './random.ts';
import { type Screen, screenOf } from './record.ts';
import { until } from './until.ts';

const MOST_TRIES_IN_PEACE = 20;
const BACK_WITHIN_MS = 1000;

/** Records every game screen that appears in one channel, and which of them answered an interaction. */
export class Viewer {
  readonly screens: Screen[] = [];
  /** Of the latest screen. */
  message?: Message;
  private readonly harness: Harness;
  private readonly random: Random;

  constructor(harness: Harness, channel: Channel, random: Random, onScreen?: (screen: Screen) => void) {
    this.harness = harness;
    this.random = random;
    harness.channels.on(channel.id, (message: Message) => {
      const screen = screenOf(message);
      if (!screen) return;
      this.screens.push(screen);
      this.message = message;
      onScreen?.(screen);
    });
  }

  /** Gives the answer if it was a screen of a game. */
  async ask(send: () => Promise<Answer>): Promise<{ answer: Answer; screen: Screen } | undefined> {
    const askedAt = Date.now();
    const answer = await send();
    const seen = 'message' in answer ? screenOf(answer.message) : undefined;
    const screen = this.screens.findLast(
      ({ at, revision, text }) => at >= askedAt && revision === seen?.revision && text === seen.text,
    );
    if (screen) screen.askedAt = askedAt;
    return screen && { answer, screen };
  }

  /** Most players wait for a bot that is down, so that the next kill meets turns in flight. */
  async think(mostMs: number): Promise<void> {
    const { uptime } = this.harness;
    await sleep(this.random.between(50, mostMs));
    if (uptime.isUp || this.random.oneIn(4)) return;
    await until(() => uptime.isUp || !this.harness.isStormy);
    await sleep(this.random.between(0, Math.min(mostMs, BACK_WITHIN_MS)));
  }

  /** Tries until something comes of it. Only tries without faults count towards giving up. */
  async retry<Result>(attempt: () => Promise<Result | undefined | false>): Promise<Result> {
    for (let tries = 0; tries < MOST_TRIES_IN_PEACE; tries += this.harness.isStormy ? 0 : 1) {
      const result = await attempt();
      if (result) return result;
      await this.think(500);
    }
    throw new Error(`No answer from a bot that is left in peace to: ${attempt}`);
  }
}
