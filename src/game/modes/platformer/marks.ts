import type { Board, Patrol } from './layout.ts';
import { GONE, monsterStrikes } from './monsters.ts';
import { isBossAwake, type Position } from './position.ts';
import type { ActorKind } from './schema.ts';
import { columnOf, isWall, rowOf, type Spot } from './tiles.ts';

const SWEEP_REACH = 3;
const AIM_REACH = 5;

function bossStrikes(board: Board, position: Position, spot: Spot): boolean {
  if (!isBossAwake(board, position)) return false;
  const post = board.posts[position.hits] as Spot;
  const act = board.cycle[position.act];
  const columns = Math.abs(columnOf(board, spot) - columnOf(board, post));
  if (act === 'aim') return spot === position.at && columns <= AIM_REACH;
  const isInRow = rowOf(board, spot) === rowOf(board, post);
  return act === 'sweep' && isInRow && columns <= SWEEP_REACH && !isWall(board, spot, true);
}

/** Who strikes this tile on the next beat. `monsters` are those still alive by then. */
export function markAt(
  board: Board,
  position: Position,
  spot: Spot,
  monsters: number[] = position.monsters,
): ActorKind | undefined {
  const index = monsters.findIndex(
    (monster, n) => monster !== GONE && monsterStrikes(board.patrols[n] as Patrol, monster, spot),
  );
  if (index >= 0) return board.patrols[index]?.kind;
  return bossStrikes(board, position, spot) ? 'boss' : board.ticks[position.clock]?.marks.get(spot);
}
