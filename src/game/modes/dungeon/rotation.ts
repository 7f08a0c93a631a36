import type { Campaign } from '../../kernel/campaign.ts';
import { diceFor, roll } from '../../kernel/dice.ts';
import type { Game, GameState } from '../../kernel/state.ts';
import type { Encounter } from './schema.ts';

/** A seed's low bits number the day. The rest are left to the dice. */
const TURNS = 2 ** 16;

/** The nearby seed that stands at this turn of every rotation. Left to chance, most weeks would repeat themselves. */
export function seedAtTurn({ twists }: Campaign, seed: number, turn: number): number {
  return Object.keys(twists).length === 0 ? seed : seed - (seed % TURNS) + (turn % TURNS);
}

export function turnOf({ seed }: GameState): number {
  return Math.abs(seed) % TURNS;
}

export function shuffled(dice: Pick<GameState, 'dice'>, ids: string[]): string[] {
  const left = [...ids];
  return ids.flatMap(() => left.splice(roll(dice, left.length), 1));
}

/** Today's share of a deck. Each day takes up where the day before left off, round and round. */
export function shareOf({ campaign, state }: Game, deck: string[]): string[] {
  const size = Math.max(1, Math.floor(deck.length / (campaign.about.daysWithoutRepeat + 1)));
  // Authors put like beside like.
  const mixed = shuffled({ dice: diceFor(deck.length) }, deck);
  const first = (turnOf(state) * size) % deck.length;
  return [...mixed, ...mixed].slice(first, first + size);
}

export function deckOf({ kind, depths, monster }: Encounter): string {
  return `${kind} ${depths} ${monster}`;
}

export function encountersInUse({ encounters }: Campaign): [string, Encounter][] {
  return Object.entries(encounters).filter(([, { retired }]) => !retired);
}

/** The encounters that may be dealt today. Those of one kind, depths and monster take turns. */
export function todaysEncounters(game: Game): string[] {
  const decks = new Map<string, string[]>();
  for (const [id, encounter] of encountersInUse(game.campaign))
    decks.set(deckOf(encounter), [...(decks.get(deckOf(encounter)) ?? []), id]);
  return [...decks.values()].flatMap((deck) => shareOf(game, deck));
}

/** Today's part of a deck that is shuffled anew whenever it runs out, so that any two of it can meet. */
export function reshuffledShareOf(state: GameState, deck: string[], size: number): string[] {
  const days = Math.max(1, Math.floor(deck.length / size));
  const mixed = shuffled({ dice: diceFor(Math.floor(turnOf(state) / days)) }, deck);
  return mixed.splice((turnOf(state) % days) * size, size);
}
