import type { Actor } from './hazards.ts';
import type { Layout, Patrol } from './layout.ts';
import { GONE, monsterActor, monsterSpot } from './monsters.ts';
import type { Position } from './position.ts';
import type { ActorKind } from './schema.ts';
import { columnOf, type Spot } from './tiles.ts';

/** The index of a living monster here, or -1. */
export function monsterAt({ patrols }: Layout, { monsters }: Position, spot: Spot): number {
  return monsters.findIndex(
    (monster, index) => monster !== GONE && monsterSpot(patrols[index] as Patrol, monster) === spot,
  );
}

export function actorAt(layout: Layout, position: Position, spot: Spot): ActorKind | undefined {
  if (layout.posts[position.hits] === spot) return 'boss';
  const index = monsterAt(layout, position, spot);
  return index >= 0 ? layout.patrols[index]?.kind : layout.ticks[position.clock]?.bodies.get(spot);
}

export function actorsOf(layout: Layout, position: Position): Actor[] {
  const bosses = layout.posts.slice(position.hits, position.hits + 1).map(
    (at): Actor => ({
      kind: 'boss',
      at,
      side: columnOf(layout, position.at) > columnOf(layout, at) ? 1 : -1,
      path: [],
    }),
  );
  const monsters = position.monsters.flatMap((monster, index) =>
    monster === GONE ? [] : [monsterActor(layout.patrols[index] as Patrol, monster)],
  );
  return [...(layout.ticks[position.clock]?.actors ?? []), ...monsters, ...bosses];
}
