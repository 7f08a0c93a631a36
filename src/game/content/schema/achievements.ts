import { z } from 'zod';
import { count, label, text } from './common.ts';
import { condition } from './script.ts';

const DEEDS = ['when', 'finished', 'leastScore', 'leastSolved', 'leastNotes', 'leastSecrets', 'leastPars'];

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
    leastNotes: count.optional(),
    leastSecrets: count.optional(),
    /** Levels won in no more clicks than their par. */
    leastPars: count.optional(),
    /** Where lives last the run, one that a load gave back is still lost. */
    leastLives: count.optional(),
    /** Both in percent of full health. */
    leastHealth: count.max(100).optional(),
    mostHealth: count.max(100).optional(),
  })
  .refine((wanted: object): boolean => DEEDS.some((key) => key in wanted), {
    error: `it needs one of ${DEEDS.join(', ')}, or it is earned by starting`,
  });
export type Achievement = z.output<typeof achievement>;
