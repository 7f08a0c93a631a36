import type { Board, Patrol } from './layout.ts';
import { markAt } from './marks.ts';
import { GONE, monsterAfterBeat, monsterAtHome } from './monsters.ts';
import { isBossAwake, type Position } from './position.ts';
import type { ActorKind } from './schema.ts';

/** Moves the world on in `now`, striking the marks that were shown in `before`. Gives whoever hurt the hero. */
export function beat(board: Board, before: Position, now: Position): ActorKind | undefined {
  const striker = markAt(board, before, now.at, now.monsters);
  if (striker) return striker;
  now.monsters = now.monsters.map((monster, index) =>
    monster === GONE ? GONE : monsterAfterBeat(board, board.patrols[index] as Patrol, monster, now.at),
  );
  now.clock = (now.clock + 1) % board.ticks.length;
  // A boss that has just woken or been hit shows the first act of its cycle before it does it.
  const goesOn = isBossAwake(board, before) && now.hits === before.hits;
  now.act = goesOn ? (now.act + 1) % board.cycle.length : 0;
  return undefined;
}

/** Pickups, kills and hits stay. */
export function atCheckpoint(board: Board, position: Position): Position {
  const at = position.checkpoint;
  const monsters = position.monsters.map((monster, index) =>
    monster === GONE ? GONE : monsterAtHome(board, board.patrols[index] as Patrol, at),
  );
  return { ...position, at, clock: 0, act: 0, monsters };
}

export function firstPosition(board: Board): Position {
  const { start, patrols } = board;
  const position = { at: start, checkpoint: start, clock: 0, taken: 0, monsters: [], hits: 0, act: 0 };
  const haveFled = isBossAwake(board, position);
  return atCheckpoint(board, { ...position, monsters: patrols.map(() => (haveFled ? GONE : 0)) });
}
