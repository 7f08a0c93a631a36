import type { ArcadeLevel } from '../level.ts';
import { type ArcadeState, isFighting } from '../state.ts';
import { divide } from '../units.ts';

/** What to say of the fight now. The lines of `hits` are spread over its health, and the last comes with the last hit. */
export function bossLine({ boss: plan }: ArcadeLevel, { boss }: ArcadeState): string | undefined {
  if (!plan || !boss || boss.mode === 'asleep') return undefined;
  return plan.hits[divide(boss.hits * plan.hits.length, plan.health) - 1] ?? plan.wakes;
}

/** How to beat the boss in its present phase. */
export function bossLesson({ boss: plan }: ArcadeLevel, { boss }: ArcadeState): string | undefined {
  if (!plan || !isFighting(boss)) return undefined;
  return plan.phases[boss.phase]?.lesson ?? plan.lesson;
}
