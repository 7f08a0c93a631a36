import { z } from 'zod';
import { monsterLook, strike } from './art.ts';
import { count, id, label, oneOrMore, text } from './common.ts';

const percent = z.int().min(0).max(100).default(0);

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

export const move = z.strictObject({
  name: label,
  weapon: id,
  damage: count,
  reach: z.enum(['touch', 'melee', 'ranged']),
  odds,
  log,
  picture: strike.optional(),
});
export type Move = z.output<typeof move>;

export const monster = z.strictObject({
  name: label,
  text,
  health: count,
  damage: count,
  odds,
  log,
  falls: text,
  onlyHarmedBy: z.strictObject({ moves: oneOrMore(id), text }).optional(),
  hurtsToTouch: z.strictObject({ damage: count, text }).optional(),
  picture: monsterLook.optional(),
});
export type Monster = z.output<typeof monster>;
