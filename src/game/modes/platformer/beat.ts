import type { Layout, Patrol } from './layout.ts';
import { markAt } from './marks.ts';
import { GONE, monsterAfterBeat, monsterAtHome } from './monsters.ts';
import { isBossAwake, type Position } from './position.ts';
import type { ActorKind } from './schema.ts';

/** Moves the world on in `now`, striking the marks that were shown in `before`. Gives whoever hurt the hero. */
export function beat(layout: Layout, before: Position, now: Position): ActorKind | undefined {
  const striker = markAt(layout, before, now.at, now.monsters);
  if (striker) return striker;
  now.monsters = now.monsters.map((monster, index) =>
    monster === GONE ? GONE : monsterAfterBeat(layout, layout.patrols[index] as Patrol, monster, now.at),
  );
  now.clock = (now.clock + 1) % layout.ticks.length;
  // A boss that has just woken or been hit shows the first act of its cycle before it does it.
  const goesOn = isBossAwake(layout, before) && now.hits === before.hits;
  now.act = goesOn ? (now.act + 1) % layout.cycle.length : 0;
  return undefined;
}

/** Pickups, kills and hits stay. */
export function atCheckpoint(layout: Layout, position: Position): Position {
  const at = position.checkpoint;
  const monsters = position.monsters.map((monster, index) =>
    monster === GONE ? GONE : monsterAtHome(layout, layout.patrols[index] as Patrol, at),
  );
  return { ...position, at, clock: 0, act: 0, monsters };
}

export function firstPosition(layout: Layout): Position {
  const { start, patrols } = layout;
  const position = { at: start, checkpoint: start, clock: 0, taken: 0, monsters: [], hits: 0, act: 0 };
  const haveFled = isBossAwake(layout, position);
  return atCheckpoint(layout, { ...position, monsters: patrols.map(() => (haveFled ? GONE : 0)) });
}
