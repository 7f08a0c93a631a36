import { z } from 'zod';
import type { Monster, MonsterAct } from '../../combat/schema.ts';
import { entry } from '../../kernel/campaign.ts';
import { addressSchema, type Game, tally } from '../../kernel/state.ts';

/** The id is the monster's. Its wounds are kept rather than its health, which belongs to the content. */
export const frameSchema = addressSchema.extend({
  wounds: z.int().min(0),
  /** The act that the foe is about to make. */
  intent: z.string().optional(),
  /** Turns left of each move's lasting effect, by the move's id. */
  lasting: tally.optional(),
  /** There is no running from this fight, whatever the monster. */
  isCornered: z.boolean().optional(),
});
export type BattleFrame = z.output<typeof frameSchema>;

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
  return entry(campaign, 'monsters', frame.id);
}

export function intentOf(game: Game, frame: BattleFrame): MonsterAct {
  return monsterOf(game, frame).acts[frame.intent ?? ''] ?? PLAIN_BLOW;
}

export function foeHealth(game: Game, frame: BattleFrame): number {
  return Math.max(0, monsterOf(game, frame).health - frame.wounds);
}
