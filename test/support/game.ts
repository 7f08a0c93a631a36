import { start, step, view } from '../../src/game/engine.ts';
import type { Campaign } from '../../src/game/kernel/campaign.ts';
import type { Input, Refusal } from '../../src/game/kernel/choice.ts';
import { diceFor, pick } from '../../src/game/kernel/dice.ts';
import type { GameEvent } from '../../src/game/kernel/events.ts';
import type { GameState } from '../../src/game/kernel/state.ts';
import { walkthrough } from '../../src/game/solve/walkthrough.ts';
import { readTyped } from '../../src/game/words/read-typed.ts';

/** `npm test` runs the first count of seeds, `npm run soak` the second. */
export function seeds(quick: number, full: number): number[] {
  return [...Array(process.env.SOAK ? full : quick).keys()];
}

/** A game played by typed text, with no Discord. */
export class Table {
  readonly campaign: Campaign;
  state: GameState;
  events: GameEvent[] = [];

  constructor(campaign: Campaign, state = start(campaign, 1)) {
    this.campaign = campaign;
    this.state = structuredClone(state);
  }

  get view() {
    return view(this.campaign, this.state, this.events);
  }

  get text(): string {
    const { before, body, after, guide } = this.view;
    return [...before, ...body, ...after, ...guide].map(({ text }) => text).join('\n');
  }

  get labels(): string[] {
    return this.view.choices
      .filter(({ barred, group }) => !barred && group !== 'bag')
      .map(({ label }) => label);
  }

  input(input: Input): Refusal | undefined {
    const result = step(this.campaign, this.state, input);
    if ('refusal' in result) return result.refusal;
    this.state = result.state;
    this.events = result.events;
    return undefined;
  }

  /** Gives the reason if it is refused. */
  attempt(text: string): string | undefined {
    const typed = readTyped(this.campaign, this.state, text);
    if ('refusal' in typed) return typed.refusal.reason;
    if (!('inputs' in typed)) throw new Error(`"${text}" is no move`);
    for (const input of typed.inputs) {
      if (this.input(input)) throw new Error(`"${text}" was read as a move that is refused`);
    }
    return typed.stopped?.reason;
  }

  play(...texts: string[]): this {
    for (const text of texts) {
      const reason = this.attempt(text);
      if (reason) throw new Error(`"${text}" was refused: ${reason}`);
    }
    return this;
  }
}

const walks = new Map<Campaign, ReturnType<typeof walkthrough>>();

/** The first moment of a winning game that meets the test. */
export function tableAt(campaign: Campaign, isThere: (state: GameState) => boolean): Table {
  if (!walks.has(campaign)) walks.set(campaign, walkthrough(campaign, start(campaign, 1)));
  const moment = walks.get(campaign)?.find(({ state }) => isThere(state));
  if (!moment) throw new Error('The walkthrough never gets there');
  const table = new Table(campaign, moment.state);
  table.events = moment.events;
  return table;
}

export function randomPicker(seed: number) {
  const dice = { dice: diceFor(seed + 1_000_000) };
  return <Option>(options: readonly Option[]): Option => pick(dice, options);
}
