import type { ArcadeLevel, Spawn } from '../level.ts';
import type { Actor, ActorKind, ArcadeState } from '../state.ts';
import { type Point, TILE } from '../units.ts';
import { createActor } from './create.ts';
import { moveSwooper, moveWalker } from './creatures.ts';
import { moveBomb, moveChute, moveJet, moveMover, moveTurret } from './machines.ts';
import { moveArea, moveBarrel, moveMissile, moveShot } from './projectiles.ts';

interface Behaviour {
  move(level: ArcadeLevel, state: ArcadeState, actor: Actor, home?: Spawn): void;
  hurts: 'always' | 'never' | 'inAttack' | 'afterWindUp';
}

const BEHAVIOURS: Record<ActorKind, Behaviour> = {
  monster: { move: moveWalker, hurts: 'always' },
  seaLion: { move: moveWalker, hurts: 'always' },
  flyer: { move: moveSwooper, hurts: 'always' },
  shark: { move: moveSwooper, hurts: 'always' },
  bomb: { move: moveBomb, hurts: 'never' },
  turret: { move: moveTurret, hurts: 'never' },
  chute: { move: moveChute, hurts: 'never' },
  jet: { move: moveJet, hurts: 'inAttack' },
  mover: { move: moveMover, hurts: 'never' },
  barrel: { move: moveBarrel, hurts: 'always' },
  shot: { move: moveShot, hurts: 'never' },
  bolt: { move: moveMissile, hurts: 'afterWindUp' },
  lob: { move: moveMissile, hurts: 'always' },
  wave: { move: moveMissile, hurts: 'always' },
  strike: { move: moveArea, hurts: 'inAttack' },
  blast: { move: moveArea, hurts: 'always' },
};

/** Actors come to life this far from the hero, which is beyond any screen's edge. */
const NEAR = { x: 26 * TILE, y: 18 * TILE };
/** Barrels must be well on their way by the time the hero meets them. */
const BARRELS_NEAR = { x: 64 * TILE, y: 120 * TILE };
const CENSUS_TICKS = 8;

export function isHarmful({ kind, mode }: Actor): boolean {
  const { hurts } = BEHAVIOURS[kind];
  if (hurts === 'inAttack') return mode === 'attack';
  return hurts === 'afterWindUp' ? mode !== 'windUp' : hurts === 'always';
}

function isNear({ hero }: ArcadeState, kind: ActorKind, from: Point, to: Point): boolean {
  const { x, y } = kind === 'chute' || kind === 'barrel' ? BARRELS_NEAR : NEAR;
  return hero.x > from.x - x && hero.x < to.x + x && hero.y > from.y - y && hero.y < to.y + y;
}

/** Keeps only the actors near the hero, so that a tick costs the same in a level of any length. */
export function populate(level: ArcadeLevel, state: ArcadeState): void {
  const { spawns } = level;
  for (const actor of state.actors) {
    const home = spawns[actor.id];
    const isHomeNear = home !== undefined && isNear(state, actor.kind, home.from, home.to);
    const hasFallen = actor.y > (level.height + 3) * TILE;
    if (hasFallen && home) state.killed = [...state.killed, actor.id];
    if (hasFallen || !(isHomeNear || isNear(state, actor.kind, actor, actor))) actor.isGone = true;
  }
  for (let id = 0; id < spawns.length; id++) {
    const home = spawns[id] as Spawn;
    if (!isNear(state, home.kind, home.from, home.to) || state.killed.includes(id)) continue;
    if (state.actors.some((actor) => actor.id === id)) continue;
    const actor = createActor(id, home.kind, home, home.facing);
    if (home.kind === 'mover') moveMover(level, state, actor, home);
    actor.vx = actor.vy = 0;
    state.actors.push(actor);
  }
}

export function moveActors(level: ArcadeLevel, state: ArcadeState): void {
  for (const actor of state.actors) {
    if (actor.timer > 0) actor.timer--;
    const home = actor.id < level.spawns.length ? level.spawns[actor.id] : undefined;
    if (!actor.isGone) BEHAVIOURS[actor.kind].move(level, state, actor, home);
  }
  if (state.clock % CENSUS_TICKS === 0) populate(level, state);
}

export function removeGone(state: ArcadeState): void {
  if (state.actors.some(({ isGone }) => isGone)) state.actors = state.actors.filter(({ isGone }) => !isGone);
}
