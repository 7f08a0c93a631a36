import type { Actor } from './hazards.ts';
import type { Board, Patrol } from './layout.ts';
import { GONE, monsterActor, monsterSpot } from './monsters.ts';
import type { Position } from './position.ts';
import type { ActorKind } from './schema.ts';
import { columnOf, type Spot } from './tiles.ts';

/** The index of a living monster here, or -1. */
export function monsterAt({ patrols }: Board, { monsters }: Position, spot: Spot): number {
  return monsters.findIndex(
    (monster, index) => monster !== GONE && monsterSpot(patrols[index] as Patrol, monster) === spot,
  );
}

export function actorAt(board: Board, position: Position, spot: Spot): ActorKind | undefined {
  if (board.posts[position.hits] === spot) return 'boss';
  const index = monsterAt(board, position, spot);
  return index >= 0 ? board.patrols[index]?.kind : board.ticks[position.clock]?.bodies.get(spot);
}

export function actorsOf(board: Board, position: Position): Actor[] {
  const bosses = board.posts.slice(position.hits, position.hits + 1).map(
    (at): Actor => ({
      kind: 'boss',
      at,
      side: columnOf(board, position.at) > columnOf(board, at) ? 1 : -1,
      path: [],
    }),
  );
  const monsters = position.monsters.flatMap((monster, index) =>
    monster === GONE ? [] : [monsterActor(board.patrols[index] as Patrol, monster)],
  );
  return [...(board.ticks[position.clock]?.actors ?? []), ...monsters, ...bosses];
}
