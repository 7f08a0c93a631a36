import { entry } from '../../kernel/campaign.ts';
import { holds } from '../../kernel/conditions.ts';
import type { Effect } from '../../kernel/script.ts';
import type { Game } from '../../kernel/state.ts';
import { resultsOf, twistOf } from './route.ts';
import type { EncounterKind } from './schema.ts';

/** Instead of a weapon or charm that the hero already has. */
const FOR_A_SPARE: Effect[] = [
  { say: [{ text: 'You have one already, so the spare counts as treasure.' }], count: 1 },
  { score: 50, count: 1 },
];

/** The percent of its points that a door of this kind would pay now. */
export function rateFor(game: Game, kind: EncounterKind): number {
  const { pays, streak, daring, novelty } = twistOf(game);
  const { health, maxHealth } = game.state.hero;
  const trail = resultsOf(game);
  const lastPause = trail.findLastIndex((past) => past.kind !== 'fight' || past.outcome !== 'won');
  return (
    (pays[kind] ?? 100) +
    (kind === 'fight' ? streak * (trail.length - 1 - lastPause) : 0) +
    (2 * health <= maxHealth ? daring : 0) +
    (kind === 'guardian' || trail.some((past) => past.kind === kind) ? 0 : novelty)
  );
}

export function atRate(points: number, rate: number): number {
  return Math.round((points * rate) / 100);
}

/** What these effects come to for this hero. */
export function effectsFor({ campaign, state }: Game, effects: Effect[]): Effect[] {
  const isSpare = (id = ''): boolean =>
    id in state.hero.items && ['weapon', 'charm'].includes(entry(campaign, 'items', id).kind);
  return effects
    .filter(({ when }) => holds(state, when))
    .flatMap((effect) => (isSpare(effect.give) ? FOR_A_SPARE : [effect]));
}
