import { decide } from '../src/game/solve/sensible-player.ts';
import type { Message, Seat } from '../src/playground/discord/local-discord.ts';
import { buttonsOf } from '../test/support/player.ts';
import type { Harness } from './harness.ts';
import type { Random } from './random.ts';
import { type GameSetup, SeededGame } from './seeded-game.ts';
import { votersOn } from './vote-verdict.ts';

/** Far more than a majority takes. If the vote is still open then, the verdict says so. */
const MOST_CLOSING_TURNS = 40;

/** Members who all want the sensible move, and vote for it one by one or two at once. */
export class Party extends SeededGame {
  private readonly seats: Seat[];

  constructor(harness: Harness, seats: Seat[], random: Random, setup: GameSetup) {
    super(harness, seats[0] as Seat, random, setup);
    this.seats = seats;
    this.log.members = seats.map(({ user }) => user.name);
  }

  override async begin(): Promise<void> {
    await super.begin({ party: true });
    for (const seat of this.seats.slice(1)) {
      await this.viewer.retry(async () => {
        await this.click(seat, this.viewer.message as Message, this.buttonId('join'));
        return this.log.screens.at(-1)?.text.includes(seat.user.name);
      });
    }
  }

  async play(thinkMs: number): Promise<void> {
    while (this.harness.isStormy && !this.isOutOfSync) {
      await this.viewer.think(thinkMs / this.seats.length);
      if (!(await this.takeTurn())) break;
    }
    // An open vote would close by itself, perhaps between the last look and the reading of the database.
    const { revision } = this.newest;
    if (!this.log.moves.some((move) => move.revision === revision)) return;
    for (let turns = 0; turns < MOST_CLOSING_TURNS && !this.isOutOfSync; turns++) {
      if (this.newest.revision > revision) return;
      await this.takeTurn();
    }
  }

  /** False once the game has no move left. */
  private async takeTurn(): Promise<boolean> {
    const { state, revision } = this.newest;
    const decision = decide({ campaign: this.log.campaign, state });
    const message = this.liveMessage;
    if (!decision) return false;
    if (!message) return this.command('play').then(() => true);

    const input = { type: 'choose', id: decision.choice.id, text: decision.text } as const;
    if (input.text !== undefined) {
      this.log.moves.push({ at: Date.now(), revision, input });
      await this.answerRiddle(message, input.id, input.text);
      return true;
    }
    // Those who have voted may click again, which must change nothing.
    const voted = this.log.screens.flatMap((screen) =>
      screen.revision === revision ? votersOn(screen) : [],
    );
    const seats = this.seats.filter(({ user }) => !voted.includes(user.name) || this.random.oneIn(4));
    const voters = this.random
      .shuffled(seats.length > 0 ? seats : this.seats)
      .slice(0, this.random.between(1, 2));
    const id = this.buttonId('choose', input.id);
    for (const { user } of voters) this.log.moves.push({ at: Date.now(), revision, input, voter: user.name });
    await Promise.all(voters.map((seat) => this.click(seat, message, id)));
    return true;
  }

  /** Any member may answer, with no vote. */
  private async answerRiddle(message: Message, choiceId: string, text: string): Promise<void> {
    const { discord } = this.harness;
    const seat = this.random.pick(this.seats);
    const id = this.buttonId('box', choiceId);
    const button = buttonsOf(message).find(({ custom_id }) => custom_id.startsWith(id));
    const box = await discord.click(seat, message, button?.custom_id ?? id);
    if (box.kind === 'modal') await this.ask(() => discord.submit(seat, box.modal, { text }));
    if (this.isUnsure) await this.command('play');
  }
}
