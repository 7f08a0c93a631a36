import { z } from 'zod';
import type { Held } from '../inventory/items.ts';
import { entry } from '../kernel/campaign.ts';
import { roll } from '../kernel/dice.ts';
import { addressSchema, type Game, tally, whole } from '../kernel/state.ts';
import type { Monster, MonsterAct, Odds } from './schema.ts';

const tacticsSchema = z.object({
  /** Rounds finished, and phases begun. */
  round: whole,
  phase: whole,
  lastMove: z.string().optional(),
  shield: whole,
  /** Hits that will be critical. */
  primed: whole,
  /** Damage added to the next hit, and to every hit. */
  bonus: whole,
  might: whole,
  poison: whole,
  /** Turns left of a curse. */
  cursed: whole,
  foeShield: whole,
  /** Added to the foe's damage. It is negative once the foe is weakened. */
  rage: z.int().default(0),
  burn: whole,
  /** The act shown will not happen. */
  isCancelled: z.boolean().default(false),
  /** Turns left for each move that cannot be made. */
  cooling: tally.default({}),
  fouled: tally.default({}),
  /** How often each relic's trigger has been met. */
  fired: tally.default({}),
  /** What victory gives back: items by id, rounds by their gun's id, and gold. */
  stolen: tally.default({}),
  stolenRounds: tally.default({}),
  stolenGold: whole,
  /** The health that the hero has lost, whatever was healed since. */
  suffered: whole,
});
export type Tactics = z.output<typeof tacticsSchema>;

export function newTactics({ shield }: Monster): Tactics {
  return tacticsSchema.parse({ foeShield: shield });
}

/** The id is the monster's. Its wounds are kept rather than its health, which belongs to the content. */
export const frameSchema = addressSchema.extend({
  wounds: z.int().min(0),
  /** The act that the foe is about to make. */
  intent: z.string().optional(),
  /** Turns left of each move's lasting effect, by the move's id. */
  lasting: tally.optional(),
  /** There is no running from this fight, whatever the monster. */
  isCornered: z.boolean().optional(),
  /** Only where the foe has a trick or the hero a relic. */
  tactics: tacticsSchema.optional(),
});
export type BattleFrame = z.output<typeof frameSchema>;

export type RollPurpose = 'hero' | 'foe' | 'act' | 'relic';

/** A fight that is only imagined. It has dice of its own, tells nothing, and keeps what cannot change in it. */
export interface Trial {
  roll(purpose: RollPurpose, sides: number): number;
  /** A player learns which acts can follow which, but is never shown their weights. */
  knowsWeights: boolean;
  relics: Held[];
  heroOdds: Record<string, Odds>;
  foeOdds: Odds;
}

declare module '../kernel/state.ts' {
  interface Game {
    readonly trial?: Trial;
  }
}

export function rollFor({ state, trial }: Game, purpose: RollPurpose, sides: number): number {
  return trial ? trial.roll(purpose, sides) : roll(state, sides);
}

/** What a monster with no acts of its own does every turn. */
const PLAIN_BLOW: MonsterAct = {
  tell: '',
  power: 1,
  guard: 0,
  open: false,
  heals: 0,
  drains: 0,
  follows: [],
};

export function monsterOf({ campaign }: Game, frame: BattleFrame): Monster {
  // Trials ask this so often that the general lookup is kept for its error alone.
  return campaign.monsters[frame.id] ?? entry(campaign, 'monsters', frame.id);
}

export function intentOf(game: Game, frame: BattleFrame): MonsterAct {
  return monsterOf(game, frame).acts[frame.intent ?? ''] ?? PLAIN_BLOW;
}

export function foeHealth(game: Game, frame: BattleFrame): number {
  return Math.max(0, monsterOf(game, frame).health - frame.wounds);
}

export function selects({ campaign }: Game, selector: string[] | undefined, moveId: string): boolean {
  const move = selector && campaign.moves[moveId];
  if (!move) return false;
  return selector.some(
    (word) => word === moveId || word === move.reach || word === move.element || word === 'all',
  );
}

/** The health at which the foe's next phase begins. */
export function nextPhaseAt({ phases, health }: Monster, { phase }: Tactics): number | undefined {
  const next = phases?.[phase];
  return next && Math.ceil((health * next.below) / 100);
}

/** The most health that the foe can lose before its next phase begins. */
export function healthInReach(game: Game, frame: BattleFrame): number {
  const monster = monsterOf(game, frame);
  const { tactics } = frame;
  const floor = tactics && monster.phases?.[tactics.phase]?.holds ? (nextPhaseAt(monster, tactics) ?? 0) : 0;
  return Math.max(0, foeHealth(game, frame) - floor);
}

/** Returns the health that the foe lost, after its shield. */
export function woundFoe(game: Game, frame: BattleFrame, damage: number, pierces = false): number {
  const { tactics } = frame;
  const absorbed = tactics && !pierces ? Math.min(tactics.foeShield, damage) : 0;
  if (tactics) tactics.foeShield -= absorbed;
  const reach = healthInReach(game, frame);
  const lost = reach < foeHealth(game, frame) ? Math.min(reach, damage - absorbed) : damage - absorbed;
  frame.wounds += lost;
  return lost;
}

export function woundHero({ state: { hero } }: Game, { tactics }: BattleFrame, damage: number): void {
  const lost = Math.min(damage, hero.health);
  hero.health -= lost;
  if (tactics) tactics.suffered += lost;
}
