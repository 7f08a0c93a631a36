import { view } from '../src/game/engine.ts';
import { messageOf, textOf } from '../test/support/player.ts';
import { SoloPlayer } from './solo-player.ts';

export const SLOT_EVENTS = { saved: 'slots saved', loaded: 'slots loaded' };

const SLOTS = [1, 2, 3];
/** Slot players are few, so they play faster than the crowd. */
const LONGEST_THOUGHT_MS = 500;
/** The last part of a button's id, when the player has said yes to overwriting. */
const CONFIRMED = 1;

/** Saves, moves, loads and moves, round and round. It must play without a clock, which would bar both. */
export class SlotPlayer extends SoloPlayer {
  private turns = 0;

  override play(thinkMs: number): Promise<void> {
    return super.play(Math.min(thinkMs, LONGEST_THOUGHT_MS));
  }

  protected override async takeTurn(): Promise<void> {
    const { campaign, saves } = this.log;
    // A typed move that may yet be played would change what a save holds.
    if (this.isUnsure) return super.takeTurn();
    const turn = this.turns % 5;
    if (turn === 0 && view(campaign, this.newest.state).saveBarred) return super.takeTurn();
    this.turns += 1;
    if (turn === 0) return this.save();
    return turn === 2 && saves ? this.load(saves) : super.takeTurn();
  }

  /** Repeats the save until it is confirmed, so that there is no doubt what the slot must hold. */
  private async save(): Promise<void> {
    const slot = this.random.pick(SLOTS);
    await this.viewer.retry(async () => {
      if (this.isOutOfSync) return true;
      const { revision } = this.newest;
      if (!(await this.press(`Saved to slot ${slot}.`, this.buttonId('save', slot, CONFIRMED)))) return false;
      this.log.saves = { ...this.log.saves, [slot]: revision };
      this.harness.counter.add(SLOT_EVENTS.saved);
      return true;
    });
  }

  /** Repeats the load until the game has moved, so that no other move is sent from the same revision. */
  private async load(saves: Record<number, number>): Promise<void> {
    const [slot, savedAt] = this.random.pick(Object.entries(saves));
    const { revision } = this.newest;
    const id = this.buttonId('load', slot, CONFIRMED);
    this.log.moves.push({ at: Date.now(), revision, input: { type: 'load', savedAt } });
    await this.viewer.retry(async () => {
      if (await this.press(`Slot ${slot} is empty.`, id)) this.isOutOfSync = true;
      return this.isOutOfSync || this.newest.revision > revision;
    });
    this.harness.counter.add(SLOT_EVENTS.loaded);
  }

  /** Says whether the answer had those words. */
  private async press(words: string, id: string): Promise<boolean> {
    const message = this.liveMessage;
    const answer = await (message ? this.click(this.seat, message, id) : this.command('play'));
    return answer !== undefined && textOf(messageOf(answer)).includes(words);
  }
}
