import { isTimed } from '../src/game/engine.ts';
import type { Answer, Message, OptionValues, Seat } from '../src/playground/discord/local-discord.ts';
import type { Harness } from './harness.ts';
import type { Random } from './random.ts';
import { type GameLog, hasPausedClock, type Screen, screenOf } from './record.ts';
import { Replay, type Turn } from './replay.ts';
import { Viewer } from './viewer.ts';

export const PLAYER_FAULTS = { redelivery: 'interaction delivered twice', doubleClick: 'double click' };

export type GameSetup = Pick<GameLog, 'campaign' | 'seed' | 'style'>;

/** One seeded game, followed from outside by replaying what Discord shows. A subclass decides the moves. */
export abstract class SeededGame {
  readonly log: GameLog;
  /** A screen made no sense. The verdict will say why. */
  isOutOfSync = false;
  protected readonly harness: Harness;
  protected readonly seat: Seat;
  protected readonly random: Random;
  protected readonly viewer: Viewer;
  /** The last try got no screen for an answer, so the game may have moved on unseen. */
  protected isUnsure = true;
  private replay?: Replay;

  constructor(harness: Harness, seat: Seat, random: Random, setup: GameSetup) {
    this.harness = harness;
    this.seat = seat;
    this.random = random;
    this.viewer = new Viewer(harness, seat.channel, random, (screen) => {
      if (this.replay && !this.replay.follow(screen)) this.isOutOfSync = true;
    });
    this.log = { ...setup, name: seat.user.name, moves: [], screens: this.viewer.screens, closedAt: 0 };
  }

  get isOnTheClock(): boolean {
    return !this.isOutOfSync && isTimed(this.log.campaign, this.newest.state);
  }

  get isClockPaused(): boolean {
    return hasPausedClock(this.log.screens.at(-1) as Screen);
  }

  protected get newest(): Turn {
    return (this.replay as Replay).newest;
  }

  /** The game's message, if it is still there and shows the newest revision. */
  protected get liveMessage(): Message | undefined {
    const message = this.harness.discord.message(this.viewer.message?.id ?? '');
    return message && screenOf(message)?.revision === this.newest.revision ? message : undefined;
  }

  async begin(options: OptionValues = {}): Promise<void> {
    const { campaign, seed, style, screens } = this.log;
    const game = { campaign: campaign.about.id, seed, ...(style && { mode: style }) };
    await this.viewer.retry(() => this.command('play', { ...game, ...options }));
    // A `/play` that had to be repeated began the game again, so the record starts with the last.
    screens.splice(0, screens.length - 1);
    this.replay = new Replay(this.log, screens[0]?.revision ?? 0);
  }

  async look(): Promise<void> {
    await this.viewer.retry(() => this.command('play'));
  }

  /** Plays until the storm is over. */
  abstract play(thinkMs: number): Promise<void>;

  protected command(name: string, options: OptionValues = {}): Promise<Answer | undefined> {
    return this.ask(() => this.harness.discord.command(this.seat, name, options));
  }

  /** The id of a button on the newest screen, or in one of its menus. */
  protected buttonId(...control: (string | number)[]): string {
    return ['run', this.log.screens[0]?.runId, this.newest.revision, ...control].join('|');
  }

  /** Gives the answer if it was a screen of the game. */
  protected async ask(send: () => Promise<Answer>): Promise<Answer | undefined> {
    const known = this.replay?.newest.revision ?? 0;
    const shown = await this.viewer.ask(send);
    if (shown && shown.screen.revision < known) this.isOutOfSync = true;
    this.isUnsure = !shown;
    return shown?.answer;
  }

  /** Clicks. In the storm, some clicks are doubled and some are delivered again later. */
  protected async click(seat: Seat, message: Message, id: string): Promise<Answer | undefined> {
    const { discord, counter, isStormy } = this.harness;
    const send = (): Promise<Answer | undefined> => this.ask(() => discord.click(seat, message, id));
    const [answer, second] = await Promise.all([send(), isStormy && this.random.oneIn(10) && send()]);
    if (answer && second) counter.add(PLAYER_FAULTS.doubleClick);
    this.maybeRedeliver(answer);
    return answer;
  }

  protected maybeRedeliver(answer: Answer | undefined): void {
    const { discord, counter, uptime, isStormy } = this.harness;
    if (!answer || !isStormy || !this.random.oneIn(8)) return;
    const redeliver = (): void => {
      if (!uptime.isUp) return;
      discord.redeliver(answer);
      counter.add(PLAYER_FAULTS.redelivery);
    };
    setTimeout(redeliver, this.random.pick([0, 100, 1000, 5000])).unref();
  }
}
