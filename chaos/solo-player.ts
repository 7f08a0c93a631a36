import { isTimed, step } from '../src/game/engine.ts';
import { decide } from '../src/game/solve/sensible-player.ts';
import { typedForm } from '../src/game/words/interpret.ts';
import { buttonsOf } from '../test/support/player.ts';
import { SeededGame } from './seeded-game.ts';
import { until } from './until.ts';

const LONGEST_HEAD_START = 70;
const LONGEST_BATTLE_THOUGHT_MS = 1500;

/** Plays one game alone, by button and by `/do`, and lets some battle turns run out. */
export class SoloPlayer extends SeededGame {
  private wasTyped = false;
  private battleTurns = 0;

  /** Walks up to the first battle, which in some campaigns is further than the storm would let anyone get. */
  async takeHeadStart(): Promise<void> {
    const { campaign } = this.log;
    for (let moves = 0; moves < LONGEST_HEAD_START && !this.isOutOfSync; moves++) {
      const { state } = this.newest;
      const { choice, text } = decide({ campaign, state }) ?? {};
      const next = choice && step(campaign, state, { type: 'choose', id: choice.id, text });
      if (!next || 'refusal' in next || isTimed(campaign, next.state)) return;
      await this.takeTurn();
    }
  }

  async play(thinkMs: number): Promise<void> {
    const { harness, random } = this;
    while (harness.isStormy && !this.isOutOfSync) {
      const { revision } = this.newest;
      // Everyone lets their first battle turn run out, and one in six after that.
      if (this.isOnTheClock && !this.isUnsure && (this.battleTurns++ === 0 || random.oneIn(6)))
        await until(() => !harness.isStormy || this.isClockPaused || this.newest.revision !== revision);
      await this.viewer.think(Math.min(thinkMs, this.isOnTheClock ? LONGEST_BATTLE_THOUGHT_MS : thinkMs));
      if (harness.isStormy) await this.takeTurn();
    }
    if (this.isUnsure) await this.look();
  }

  protected async takeTurn(): Promise<void> {
    const { state, revision } = this.newest;
    const message = this.liveMessage;
    const decision = decide({ campaign: this.log.campaign, state });
    const id = decision && this.buttonId('choose', decision.choice.id);
    const button = message && buttonsOf(message).find(({ custom_id }) => custom_id === id);
    // A button can safely be pressed again. Typed words would be a second move.
    const mustLook = this.isUnsure && (this.wasTyped || !button);
    if (!message || !decision || mustLook) return void (await this.command('play'));

    const { choice, text } = decision;
    this.log.moves.push({ at: Date.now(), revision, input: { type: 'choose', id: choice.id, text } });
    this.wasTyped = !button || (!this.isUnsure && !this.isOnTheClock && this.random.oneIn(5));
    if (button && !this.wasTyped) await this.click(this.seat, message, button.custom_id);
    else this.maybeRedeliver(await this.command('do', { text: typedForm(choice, text) }));
  }
}
