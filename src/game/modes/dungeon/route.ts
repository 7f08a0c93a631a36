import type { Room } from '../../exploration/rooms.ts';
import { entry } from '../../kernel/campaign.ts';
import { holds } from '../../kernel/conditions.ts';
import type { Outcome } from '../../kernel/mode.ts';
import type { Effect } from '../../kernel/schema.ts';
import type { Game } from '../../kernel/state.ts';
import { type DoorSide, SIDES } from './deal.ts';
import { perksOf } from './relics.ts';
import type { Encounter, EncounterKind, Twist } from './schema.ts';

export interface Door {
  side: DoorSide;
  depthId: string;
  encounterId: string;
  encounter: Encounter;
}

/** One room behind the hero. */
export interface RoomResult {
  kind: EncounterKind;
  outcome: Outcome;
}

export function twistOf({ campaign, state }: Game): Twist {
  return entry(campaign, 'twists', state.draws.twist ?? '');
}

export function numberOf({ campaign }: Game, depthId: string): number {
  return Object.keys(campaign.depths).indexOf(depthId) + 1;
}

/** The doors that lead on from a depth. The last has none. */
export function doorsFrom(game: Game, fromId: string): Door[] {
  const { campaign, state } = game;
  const depthId = Object.keys(campaign.depths)[numberOf(game, fromId)];
  return SIDES.flatMap((side) => {
    const encounterId = state.draws[`door:${depthId}:${side}`];
    if (!depthId || !encounterId) return [];
    return [{ side, depthId, encounterId, encounter: entry(campaign, 'encounters', encounterId) }];
  });
}

export function roomAt({ campaign, state }: Game, depthId: string): Room {
  const dealt = state.draws[`room:${depthId}:${state.draws[`took:${depthId}`] ?? 'forward'}`];
  return entry(campaign, 'rooms', dealt ?? entry(campaign, 'depths', depthId).rooms[0] ?? '');
}

export function recordResult({ state }: Game, depthId: string, { kind, outcome }: RoomResult): void {
  state.draws[`went:${depthId}`] = `${kind} ${outcome}`;
}

export function resultsOf({ campaign, state }: Game): RoomResult[] {
  return Object.keys(campaign.depths).flatMap((depthId) => {
    const [kind, outcome] = state.draws[`went:${depthId}`]?.split(' ') ?? [];
    return kind ? [{ kind, outcome } as RoomResult] : [];
  });
}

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
    perksOf(game).reduce((sum, { adds }) => sum + (adds[kind] ?? 0), 0) +
    (kind === 'fight' ? streak * (trail.length - 1 - lastPause) : 0) +
    (2 * health <= maxHealth ? daring : 0) +
    (kind === 'guardian' || trail.some((past) => past.kind === kind) ? 0 : novelty)
  );
}

export function atRate(points: number, rate: number): number {
  return Math.round((points * rate) / 100);
}

/** What winning a door of this kind brings from the hero's relics. */
export function perkEffects(game: Game, kind: EncounterKind): Effect[] {
  return perksOf(game).flatMap(({ after }) => after[kind] ?? []);
}

/** What these effects come to for this hero. */
export function effectsFor({ campaign, state }: Game, effects: Effect[]): Effect[] {
  const isSpare = (id = ''): boolean =>
    id in state.hero.items && ['weapon', 'charm'].includes(entry(campaign, 'items', id).kind);
  return effects
    .filter(({ when }) => holds(state, when))
    .flatMap((effect) => (isSpare(effect.give) ? FOR_A_SPARE : [effect]));
}
