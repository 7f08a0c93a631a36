import { isBossAwake, type Layout, type Position } from './layout.ts';
import type { BossAct } from './schema.ts';
import { columnOf, isWall, rowOf, type Side, type Spot } from './tiles.ts';

/** What the hero did before a beat, as far as a boss cares. */
export type Deed = 'waited' | 'shotBoss' | 'other';

/** A tile as the boss sees it: its distance in columns and in rows, and whether the hero is on it. */
interface Target {
  columns: number;
  rows: number;
  hasHero: boolean;
}

interface ActRule {
  strikes?: (target: Target) => boolean;
  /** What counts as a hit: a shot from one of these sides, or a landing on its head. */
  openTo?: (Side | 'above')[];
  /** A shot comes back and harms the hero. */
  reflects?: boolean;
  /** What the act waits for, given the hero's tile, and what the boss does if that does not come. */
  cue?: { isMet: (deed: Deed, hero: Target) => boolean; otherwise: 'repeat' | 'restart' };
}

const ACTS: Record<BossAct, ActRule> = {
  sweep: { strikes: ({ columns, rows }) => rows === 0 && columns <= 3 },
  aim: { strikes: ({ columns, hasHero }) => hasHero && columns <= 5 },
  snap: { strikes: ({ columns, rows }) => rows <= 1 && columns <= 1 },
  rest: { openTo: [-1, 1] },
  flail: { strikes: ({ columns, rows }) => rows === 0 && columns <= 2, openTo: [-1, 1] },
  lob: { strikes: ({ columns, rows }) => rows === 0 && columns >= 2 && columns <= 3, openTo: [-1, 1] },
  'guard-left': { openTo: [1] },
  'guard-right': { openTo: [-1] },
  crouch: { openTo: ['above'] },
  bluff: { reflects: true },
  listen: { cue: { isMet: (deed) => deed === 'waited', otherwise: 'restart' } },
  stall: { cue: { isMet: (deed) => deed === 'shotBoss', otherwise: 'repeat' } },
  lurk: { cue: { isMet: (_, { columns, rows }) => columns === 1 && rows === 0, otherwise: 'repeat' } },
};

function targetOf(layout: Layout, position: Position, spot: Spot): Target {
  const post = layout.posts[position.hits] as Spot;
  return {
    columns: Math.abs(columnOf(layout, spot) - columnOf(layout, post)),
    rows: Math.abs(rowOf(layout, spot) - rowOf(layout, post)),
    hasHero: spot === position.at,
  };
}

/** The boss's place in its cycle. A game stored under a longer former cycle wraps round. */
export function placeInCycle({ cycles }: Layout, { hits, act }: Position): number {
  return act % (cycles[hits]?.length ?? 1);
}

/** What a boss that is awake does on the next beat. */
export function actOf(layout: Layout, position: Position): BossAct | undefined {
  if (!isBossAwake(layout, position)) return undefined;
  return layout.cycles[position.hits]?.[placeInCycle(layout, position)];
}

function ruleOf(layout: Layout, position: Position): ActRule | undefined {
  const act = actOf(layout, position);
  return act && ACTS[act];
}

export function bossStrikes(layout: Layout, position: Position, spot: Spot): boolean {
  const isStruck = ruleOf(layout, position)?.strikes?.(targetOf(layout, position, spot)) ?? false;
  return isStruck && !isWall(layout, spot, true);
}

export function isBossOpen(layout: Layout, position: Position, from: Side | 'above'): boolean {
  return ruleOf(layout, position)?.openTo?.includes(from) ?? false;
}

export function reflectsShots(layout: Layout, position: Position): boolean {
  return ruleOf(layout, position)?.reflects ?? false;
}

/** A boss that has just woken or been hit shows the first act of its cycle before it does it. */
export function nextPlaceInCycle(layout: Layout, before: Position, now: Position, deed: Deed): number {
  const rule = ruleOf(layout, before);
  if (!rule || now.hits !== before.hits) return 0;
  const { cue } = rule;
  if (cue && !cue.isMet(deed, targetOf(layout, now, now.at)))
    return cue.otherwise === 'repeat' ? placeInCycle(layout, now) : 0;
  return placeInCycle(layout, { ...now, act: now.act + 1 });
}
