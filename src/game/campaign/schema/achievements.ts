import { z } from 'zod';
import { count, label, text } from './common.ts';
import { condition } from './script.ts';

const limit = z.int().min(0).optional();

/** Earned at the first moment when every key that is present holds. */
export const achievement = z
  .strictObject({
    name: label,
    text: text.pipe(z.string().max(69, 'an achievement is told in under 70 characters')),
    when: condition.optional(),
    /** The game has been won. */
    finished: z.literal(true).optional(),
    mostDefeats: limit,
    mostHints: limit,
    mostTurns: limit,
    leastScore: count.optional(),
    leastSolved: count.optional(),
    /** Both in percent of full health. */
    leastHealth: count.max(100).optional(),
    mostHealth: count.max(100).optional(),
  })
  .refine(
    ({ when, finished, leastScore, leastSolved }): boolean =>
      Boolean(when ?? finished ?? leastScore ?? leastSolved),
    {
      error: 'it needs one of when, finished, leastScore or leastSolved, or it is earned by starting',
    },
  );
export type Achievement = z.output<typeof achievement>;
