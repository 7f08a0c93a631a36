import type { Layout, Patrol } from './layout.ts';
import { GONE, monsterStrikes } from './monsters.ts';
import { isBossAwake, type Position } from './position.ts';
import type { ActorKind } from './schema.ts';
import { columnOf, isWall, rowOf, type Spot } from './tiles.ts';

const SWEEP_REACH = 3;
const AIM_REACH = 5;

function bossStrikes(layout: Layout, position: Position, spot: Spot): boolean {
  if (!isBossAwake(layout, position)) return false;
  const post = layout.posts[position.hits] as Spot;
  const act = layout.cycle[position.act];
  const columns = Math.abs(columnOf(layout, spot) - columnOf(layout, post));
  if (act === 'aim') return spot === position.at && columns <= AIM_REACH;
  const isInRow = rowOf(layout, spot) === rowOf(layout, post);
  return act === 'sweep' && isInRow && columns <= SWEEP_REACH && !isWall(layout, spot, true);
}

/** Who strikes this tile on the next beat. `monsters` are those still alive by then. */
export function markAt(
  layout: Layout,
  position: Position,
  spot: Spot,
  monsters: number[] = position.monsters,
): ActorKind | undefined {
  const index = monsters.findIndex(
    (monster, n) => monster !== GONE && monsterStrikes(layout.patrols[n] as Patrol, monster, spot),
  );
  if (index >= 0) return layout.patrols[index]?.kind;
  return bossStrikes(layout, position, spot) ? 'boss' : layout.ticks[position.clock]?.marks.get(spot);
}
