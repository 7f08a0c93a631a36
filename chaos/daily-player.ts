import type { Message, Seat } from '../src/playground/discord/local-discord.ts';
import { buttonsOf, textOf } from '../test/support/player.ts';
import type { Harness } from './harness.ts';
import type { Random } from './random.ts';
import type { DailyLog } from './record.ts';
import { Viewer } from './viewer.ts';

export const DAILY_PLANS = ['delete and return', 'delete', 'keep'] as const;

const MOVES = 2;

/** Begins the daily run, whose seed is secret, and presses buttons at random. Most then delete their data. */
export class DailyPlayer {
  readonly log: DailyLog;
  private readonly harness: Harness;
  private readonly seat: Seat;
  private readonly random: Random;
  private readonly viewer: Viewer;

  constructor(harness: Harness, seat: Seat, random: Random) {
    this.harness = harness;
    this.seat = seat;
    this.random = random;
    this.viewer = new Viewer(harness, seat.channel, random);
    const { id: userId, name } = seat.user;
    this.log = { name, userId, screens: this.viewer.screens, storedRuns: [], storedIn: [] };
  }

  async play(plan: (typeof DAILY_PLANS)[number], thinkMs: number): Promise<void> {
    await Promise.all([this.open(), this.open()]);
    for (let moves = 0; moves < MOVES; moves++) {
      if (this.harness.isStormy) await this.viewer.think(thinkMs);
      await this.move();
    }
    await this.open();
    if (plan === 'keep') return;
    await this.deleteData();
    // A button of the deleted game must not bring anything back.
    await this.move();
    this.log.hasReturned = plan === 'delete and return';
    if (this.log.hasReturned) await this.open();
  }

  private async open(): Promise<void> {
    await this.viewer.retry(() => this.viewer.ask(() => this.harness.discord.command(this.seat, 'daily')));
  }

  private async move(): Promise<void> {
    const message = this.viewer.message as Message;
    const moves = buttonsOf(message).filter(
      ({ custom_id, disabled }) => !disabled && custom_id.includes('|choose|'),
    );
    if (moves.length === 0) return;
    await this.viewer.ask(() =>
      this.harness.discord.click(this.seat, message, this.random.pick(moves).custom_id),
    );
  }

  private async deleteData(): Promise<void> {
    const { discord } = this.harness;
    await this.viewer.retry(async () => {
      const question = await discord.command(this.seat, 'privacy delete');
      if (!('message' in question)) return false;
      const yes = buttonsOf(question.message).find(({ label }) => label?.startsWith('Yes'));
      const answer = yes && (await discord.click(this.seat, question.message, yes.custom_id));
      return answer && 'message' in answer && textOf(answer.message).includes('Deleted.');
    });
    this.log.deletedAt = Date.now();
  }
}
