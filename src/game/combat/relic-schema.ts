import { z } from 'zod';
import { count, oneOrMore, text } from '../kernel/schema.ts';
import { selector } from './schema.ts';

const moment = z.enum([
  'start',
  'round',
  'victory',
  'hit',
  'critical',
  'miss',
  'brace',
  'cancel',
  'prime',
  'reload',
  'drink',
  'foeAct',
  'hurt',
  'dodge',
  'low',
  'downed',
  'riddle',
  'room',
]);
export type Moment = z.output<typeof moment>;

const fightState = z.enum([
  'firstTurn',
  'shielded',
  'primed',
  'cursed',
  'poisoned',
  'foeBurning',
  'foeShielded',
  'sameMove',
  'newMove',
  'lastRound',
]);
export type FightState = z.output<typeof fightState>;

const actKind = z.enum(['heavy', 'windsUp', 'cover', 'blow', 'noBlow']);
export type ActKind = z.output<typeof actKind>;

const share = count.max(100).optional();

const circumstance = z.strictObject({
  move: selector.optional(),
  act: actKind.optional(),
  healthBelow: share,
  healthAbove: share,
  foeBelow: share,
  state: oneOrMore(fightState).optional(),
});
export type Circumstance = z.output<typeof circumstance>;

const size = z
  .union([count, z.string().regex(/^[1-9]\d{0,2}%$/)], {
    error: 'expected a whole number, or a share such as 50%',
  })
  .optional();

const anywhere = { heal: size, hurt: size, maxHealth: size, gold: size, load: size };
const inFights = {
  damage: size,
  burn: size,
  shield: size,
  prime: size,
  bonus: size,
  might: size,
  weaken: size,
  cool: size,
  cleanse: size,
  daze: size,
};
export type RelicEffect = keyof typeof anywhere | keyof typeof inFights;
export const RELIC_EFFECTS = Object.keys({ ...anywhere, ...inFights }) as RelicEffect[];

const trigger = z
  .strictObject({
    on: moment,
    if: circumstance.optional(),
    chance: share,
    every: count.optional(),
    once: z.boolean().optional(),
    says: text.optional(),
    ...anywhere,
    ...inFights,
  })
  .refine((given: object): boolean => RELIC_EFFECTS.some((key) => key in given), {
    error: `a trigger needs one of ${RELIC_EFFECTS.join(', ')}`,
  })
  .refine(
    (given: { on: Moment }): boolean =>
      !['riddle', 'room'].includes(given.on) ||
      ![...Object.keys(inFights), 'once', 'every'].some((key) => key in given),
    {
      error: `outside a fight a trigger has no "once" or "every", and can only ${Object.keys(anywhere).join(', ')}`,
    },
  );
export type Trigger = z.output<typeof trigger>;

const change = z.int().optional();
const modifiers = {
  damage: change,
  damagePercent: change,
  taken: change,
  takenPercent: change,
  critical: change,
  miss: change,
  guards: change,
  cools: change,
  potionPercent: change,
};
export type Modifier = keyof typeof modifiers;

const moveAbility = z.enum(['cancels', 'primes', 'pierces']);
export type MoveAbility = z.output<typeof moveAbility>;

const passive = z.strictObject({
  if: circumstance.optional(),
  grants: oneOrMore(moveAbility).optional(),
  ...modifiers,
});
export type Passive = z.output<typeof passive>;

export const relicKeys = {
  rule: text,
  triggers: oneOrMore(trigger).default([]),
  passives: oneOrMore(passive).default([]),
};
