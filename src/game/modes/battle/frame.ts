import { z } from 'zod';
import { harms } from '../../combat/odds.ts';
import type { Monster, MonsterAct, Move } from '../../combat/schema.ts';
import { entry } from '../../kernel/campaign.ts';
import { rankOf } from '../../kernel/hero.ts';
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

const WEAKNESS = 2;
const RESISTANCE = 0.5;
const OPENING = 1.5;
const WARD = 0.5;
const WARY_TURNS = 3;

/** The turns for which a move's effect lasts. The turn it is made counts as one. */
export function durationOf({ wards, exposes, burns, dazes }: Move): number {
  return Math.max(wards, exposes && exposes + 1, burns?.turns ?? 0, dazes ? WARY_TURNS + 1 : 0);
}

export function lastingMoves({ campaign }: Game, frame: BattleFrame): { move: Move; turns: number }[] {
  return Object.entries(frame.lasting ?? {}).flatMap(([id, turns]) => {
    const move = campaign.moves[id];
    return move ? [{ move, turns }] : [];
  });
}

export function isUnder(
  game: Game,
  frame: BattleFrame,
  effect: 'wards' | 'exposes' | 'dazes' | 'burns',
): boolean {
  return lastingMoves(game, frame).some(({ move }) => move[effect]);
}

/** What a normal hit of this move would do now. */
export function heroDamage(game: Game, frame: BattleFrame, moveId: string): number {
  const move = game.campaign.moves[moveId];
  const monster = monsterOf(game, frame);
  if (!move?.damage || !harms(moveId, monster)) return 0;
  const { guard, open } = intentOf(game, frame);
  const isExposed = isUnder(game, frame, 'exposes');
  const factors = [
    monster.weakTo.includes(move.element ?? '') ? WEAKNESS : 1,
    !isExposed && monster.resists.includes(move.element ?? '') ? RESISTANCE : 1,
    isExposed ? OPENING : 1 - guard / 100,
    open ? OPENING : 1,
  ];
  return Math.ceil(factors.reduce((damage, factor) => damage * factor, move.damage + rankOf(game).attack));
}

/** What a normal hit of the foe's coming act would do, after the hero has made the given move. */
export function foeDamage(game: Game, frame: BattleFrame, move?: Move): number {
  const { power } = intentOf(game, frame);
  if (power === 0) return 0;
  const blow = Math.max(1, monsterOf(game, frame).damage * power - rankOf(game).defence);
  const ward = move?.wards || isUnder(game, frame, 'wards') ? WARD : 1;
  return Math.ceil(blow * ward * (1 - (move?.guards ?? 0) / 100));
}
