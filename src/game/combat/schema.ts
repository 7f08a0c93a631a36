import { z } from 'zod';
import { amount, byId, count, id, label, oneOrMore, percent, text } from '../kernel/schema.ts';
import { monsterLook, strike } from '../pictures/schema.ts';

const oddsShape = z.strictObject({ critical: percent, miss: percent, blocked: percent, idle: percent });
export type Odds = z.output<typeof oddsShape>;

/** What is left of 100 is the chance of a normal hit. */
const odds = oddsShape.refine(
  ({ critical, miss, blocked, idle }: Odds): boolean => critical + miss + blocked + idle <= 100,
  'the odds add up to more than 100',
);

const lines = oneOrMore(text).default([]);
const log = z.strictObject({ hit: lines, critical: lines, miss: lines, blocked: lines, idle: lines });
export type BattleLog = z.output<typeof log>;

const move = z.strictObject({
  name: label,
  weapon: id.optional(),
  spell: id.optional(),
  cost: amount,
  damage: amount,
  element: id.optional(),
  reach: z.enum(['touch', 'melee', 'ranged']).default('melee'),
  heals: amount,
  restores: amount,
  guards: percent,
  wards: amount,
  exposes: amount,
  dazes: z.boolean().default(false),
  burns: z.strictObject({ damage: count, turns: count }).optional(),
  flees: percent,
  odds: odds.prefault({}),
  log,
  picture: strike.optional(),
});
export type Move = z.output<typeof move>;

const ids = oneOrMore(id).default([]);

const act = z.strictObject({
  tell: text,
  does: text.optional(),
  power: z.number().min(0).max(10).default(1),
  guard: percent,
  open: z.boolean().default(false),
  heals: amount,
  drains: amount,
  follows: ids,
});
export type MonsterAct = z.output<typeof act>;

const monster = z.strictObject({
  name: label,
  text,
  health: count,
  damage: count,
  odds,
  log,
  falls: text,
  acts: byId(act),
  weakTo: ids,
  resists: ids,
  noEscape: text.optional(),
  xp: amount,
  gold: amount,
  drops: byId(count.max(100)),
  onlyHarmedBy: z.strictObject({ moves: oneOrMore(id), text }).optional(),
  hurtsToTouch: z.strictObject({ damage: count, text }).optional(),
  picture: monsterLook.optional(),
});
export type Monster = z.output<typeof monster>;

export const sections = { moves: byId(move), monsters: byId(monster) };

declare module '../kernel/campaign.ts' {
  interface Campaign extends Parsed<typeof sections> {}
}
