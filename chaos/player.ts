import { setTimeout as sleep } from 'node:timers/promises';
import { isTimed, step } from '../src/game/engine.ts';
import { type Decision, decide } from '../src/game/solve/sensible-player.ts';
import { typedForm } from '../src/game/words/interpret.ts';
import type { Answer, Message, Seat } from '../src/playground/discord/local-discord.ts';
import { buttonsOf } from '../test/support/player.ts';
import type { Luck } from './luck.ts';
import { type Diary, hasCountdown, sightOf } from './record.ts';
import { Replay } from './replay.ts';
import type { Rig } from './rig.ts';

export const PLAYER_FAULTS = { redelivery: 'interaction delivered twice', doubleClick: 'double click' };

const LONGEST_HEAD_START = 70;
const LONGEST_BATTLE_THOUGHT_MS = 1500;

/** Plays one seeded game by what Discord shows, and writes down all that it sends and sees. */
export class Player {
  readonly diary: Diary;
  runId = '';
  /** A screen made no sense. The verdict will say why. */
  isBaffled = false;
  private readonly rig: Rig;
  private readonly seat: Seat;
  private readonly luck: Luck;
  private replay?: Replay;
  private screen?: Message;
  /** The last try got no screen for an answer, so the game may have moved on unseen. */
  private isUnsure = true;
  private wasTyped = false;
  private battleTurns = 0;

  constructor(rig: Rig, seat: Seat, luck: Luck, game: Pick<Diary, 'campaign' | 'seed'>) {
    this.rig = rig;
    this.seat = seat;
    this.luck = luck;
    this.diary = { ...game, name: seat.user.name, moves: [], sights: [], closedAt: 0 };
  }

  get isOnTheClock(): boolean {
    return !this.isBaffled && isTimed(this.diary.campaign, (this.replay as Replay).newest.state);
  }

  /** Call with every message that appears or changes in the player's channel. */
  see(message: Message): void {
    const sight = sightOf(message);
    if (!sight) return;
    this.diary.sights.push(sight);
    this.screen = message;
    this.runId = sight.runId;
    if (this.replay && !this.replay.follow(sight)) this.isBaffled = true;
  }

  async begin(): Promise<void> {
    const { campaign, seed, sights } = this.diary;
    await this.insist(() => this.command('play', { campaign: campaign.about.id, seed }));
    // A `/play` that had to be repeated began the game again, so the record starts with the last.
    sights.splice(0, sights.length - 1);
    this.replay = new Replay(this.diary, sights[0]?.revision ?? 0);
  }

  /** Walks up to the first battle, which in some campaigns is further than the storm would let anyone get. */
  async takeHeadStart(): Promise<void> {
    const { campaign } = this.diary;
    for (let moves = 0; moves < LONGEST_HEAD_START && !this.isBaffled; moves++) {
      const { state } = (this.replay as Replay).newest;
      const { choice, text } = decide({ campaign, state }) ?? {};
      const next = choice && step(campaign, state, { type: 'choose', id: choice.id, text });
      if (!next || 'refusal' in next || isTimed(campaign, next.state)) return;
      await this.takeTurn(false);
    }
  }

  async play(thinkMs: number, storm: AbortSignal): Promise<void> {
    const { luck } = this;
    while (!storm.aborted && !this.isBaffled) {
      const { revision } = (this.replay as Replay).newest;
      // Everyone lets their first battle turn run out, and one in six after that.
      if (this.isOnTheClock && !this.isUnsure && (this.battleTurns++ === 0 || luck.oneIn(6)))
        while (!storm.aborted && this.replay?.newest.revision === revision) await sleep(100);
      await sleep(
        luck.between(50, Math.min(thinkMs, this.isOnTheClock ? LONGEST_BATTLE_THOUGHT_MS : thinkMs)),
      );
      if (!storm.aborted) await this.takeTurn(true);
    }
    if (this.isUnsure) await this.look();
  }

  look(): Promise<void> {
    return this.insist(() => this.command('play'));
  }

  private async takeTurn(isStormy: boolean): Promise<void> {
    const { discord, tally } = this.rig;
    const { state, revision } = (this.replay as Replay).newest;
    const screen = discord.message(this.screen?.id ?? '');
    const sight = screen && sightOf(screen);
    const decision = decide({ campaign: this.diary.campaign, state });
    const button = screen && decision && this.buttonFor(screen, decision);
    // A button can safely be pressed again. Typed words would be a second move.
    const mustLook = this.isUnsure && (this.wasTyped || !button);
    if (!screen || sight?.revision !== revision || !decision || mustLook)
      return void (await this.command('play'));

    const { choice, text } = decision;
    this.diary.moves.push({ at: Date.now(), revision, input: { type: 'choose', id: choice.id, text } });
    this.wasTyped = !button || (!this.isUnsure && !hasCountdown(sight) && this.luck.oneIn(5));
    const send = (): Promise<Answer | undefined> =>
      button && !this.wasTyped
        ? this.ask(() => discord.click(this.seat, screen, button))
        : this.command('do', { text: typedForm(choice, text) });
    const isDoubled = isStormy && !this.wasTyped && this.luck.oneIn(10);
    const [answer, second] = await Promise.all([send(), isDoubled && send()]);
    if (answer && second) tally.add(PLAYER_FAULTS.doubleClick);
    if (answer && isStormy && this.luck.oneIn(8)) this.redeliverSoon(answer);
  }

  private buttonFor(screen: Message, { choice }: Decision): string | undefined {
    return buttonsOf(screen).find(({ custom_id }) => custom_id.endsWith(`|choose|${choice.id}`))?.custom_id;
  }

  private redeliverSoon(answer: Answer): void {
    const { discord, tally, uptime } = this.rig;
    const redeliver = (): void => {
      if (!uptime.isUp) return;
      discord.redeliver(answer);
      tally.add(PLAYER_FAULTS.redelivery);
    };
    setTimeout(redeliver, this.luck.pick([0, 100, 1000, 5000])).unref();
  }

  private command(name: string, options: Record<string, string | number> = {}): Promise<Answer | undefined> {
    return this.ask(() => this.rig.discord.command(this.seat, name, options));
  }

  /** Gives the answer if it was a screen of the game. */
  private async ask(send: () => Promise<Answer>): Promise<Answer | undefined> {
    const askedAt = Date.now();
    const known = this.replay?.newest.revision ?? 0;
    const answer = await send();
    const message = 'message' in answer ? answer.message : undefined;
    const seen = message && sightOf(message);
    const sight = this.diary.sights.findLast(
      ({ at, revision, text }) => at >= askedAt && revision === seen?.revision && text === seen.text,
    );
    if (sight) sight.askedAt = askedAt;
    if (sight && sight.revision < known) this.isBaffled = true;
    this.isUnsure = !sight;
    return sight && answer;
  }

  private async insist(ask: () => Promise<Answer | undefined>): Promise<void> {
    for (let tries = 0; tries < 20; tries++) {
      if (await ask()) return;
      await sleep(500);
    }
    throw new Error(`${this.diary.name} gets no answer from a bot that is left in peace`);
  }
}
