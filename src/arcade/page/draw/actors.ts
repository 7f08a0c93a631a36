import type { ArcadeSpriteKind } from '../../../game/arcade/level.ts';
import type { Actor, ActorKind } from '../../../game/arcade/state.ts';
import { type Point, TILE } from '../../../game/arcade/units.ts';
import { fade } from '../../../render/canvas/colours.ts';
import { round } from '../../../render/canvas/path-data.ts';
import { block, stroke } from '../../../render/canvas/shapes.ts';
import { outlined, rounded, star } from '../../../render/platformer/outlined-shapes.ts';
import { GOLD, INK, RED, WHITE } from '../../../render/platformer/theme.ts';
import { STEEL } from './fixtures.ts';
import { drawBlast, drawBolt, drawMark, drawShot, drawStrike, drawWave } from './hazards.ts';
import { between, inTiles, type Moment, tremble, wave } from './moment.ts';
import { haloStamp, spriteOf, spriteStamp, warningStamp } from './sprites.ts';
import { centred, type View } from './view.ts';

type Drawing = (view: View, moment: Moment, actor: Actor, at: Point) => void;

const ANGRY = fade(RED, 0.45);
const BLAST_TILES = 4;

/** It waddles or flaps, rears back to wind up, and leans into an attack. */
function creature(kind: ArcadeSpriteKind, size: number, isAfloat = false): Drawing {
  return (view, moment, { mode, facing, id, vx, height }, { x, y }) => {
    const isWinding = mode === 'windUp';
    const stride =
      vx || isAfloat ? wave(moment, mode === 'attack' ? 4.5 : 2.2, id) : wave(moment, 0.6, id) * 0.4;
    const lean = isWinding ? -0.22 : mode === 'attack' ? 0.12 : 0;
    const foot = isAfloat ? y - height / TILE / 2 + size / 125 + stride * 0.04 : y - Math.abs(stride) * 0.06;
    view.put(haloStamp(view, RED, 36), x, foot - size / 125);
    view.pose(
      spriteStamp(view, kind, size, isWinding ? ANGRY : ''),
      x + (isWinding ? tremble(moment, 14) * 0.04 : 0),
      foot,
      {
        wide: facing * (1 - stride * 0.03),
        tall: (isWinding ? 0.9 : 1) + stride * (kind === 'flyer' ? 0.14 : 0.04),
        turn: facing * lean + stride * 0.06,
      },
    );
    if (isWinding) view.put(warningStamp(view), x, foot - size / 50 - 0.35);
  };
}

const drawBarrel: Drawing = (view, _, { height }, { x, y }) => {
  const [radius, turn] = [0.46, x / 0.46];
  const middle = y - Math.max(radius, height / TILE / 2);
  // Whatever rolls has a red rim of teeth, so that a gold one is not taken for a pickup.
  const rim = view.stamp('rim', centred(30), (scene) => outlined(scene, star([0, 0], 20, 26, 12), RED, 1.2));
  view.pose(rim, x, middle, { turn });
  view.pose(spriteStamp(view, 'barrel', 38), x - Math.sin(turn) * 0.36, middle + Math.cos(turn) * 0.36, {
    turn,
  });
};

const drawBomb: Drawing = (view, moment, { mode }, { x, y }) => {
  const isLit = mode === 'windUp';
  const swell = isLit ? 1.15 + tremble(moment, 3) * 0.1 : 1;
  if (isLit) drawMark(view, moment, { x, y: y + 1.5 }, BLAST_TILES, BLAST_TILES);
  view.put(haloStamp(view, RED, 36), x, y - 0.4);
  view.pose(spriteStamp(view, 'bomb', 42, isLit ? ANGRY : ''), x, y, { wide: swell, tall: swell });
  if (isLit) view.put(warningStamp(view), x, y - 1.35);
};

const drawWindUp: Drawing = (view, _, { mode }, { x, y }) => {
  if (mode !== 'windUp') return;
  view.put(haloStamp(view, RED, 50), x, y - 0.5);
  view.put(warningStamp(view), x, y - 0.52);
};

const drawTurret: Drawing = (view, moment, actor, at) => {
  const barrel = spriteOf(view.theme, 'turret')
    ? spriteStamp(view, 'turret', 46)
    : view.stamp('cannon', centred(46), (scene) => {
        outlined(scene, rounded(-6, -34, 36, 18, 4) + rounded(26, -37, 8, 24, 3), '#334155');
        outlined(scene, round(0, -25, 10), RED);
      });
  view.pose(barrel, at.x, at.y, { wide: actor.facing });
  drawWindUp(view, moment, actor, { x: at.x + actor.facing * 0.9, y: at.y });
};

const drawMover: Drawing = (view, { level }, { id, width, height }, { x, y }) => {
  const spawn = level.spawns[id];
  const top = y - height / TILE;
  if (spawn) {
    const [from, to] = [inTiles(spawn.from), inTiles(spawn.to)];
    const steps = Math.max(1, Math.round(Math.hypot(to.x - from.x, to.y - from.y) * 2));
    const stud = view.stamp('stud', centred(5), (scene) => outlined(scene, round(0, 0, 2), WHITE, 0.8));
    for (let step = 0; step <= steps; step++)
      view.put(
        stud,
        from.x + ((to.x - from.x) * step) / steps,
        from.y + ((to.y - from.y) * step) / steps + top - y + 0.18,
      );
  }
  const half = (width / TILE) * 25;
  const deck = view.stamp('mover', { x: -half - 3, y: -2, width: half * 2 + 6, height: 32 }, (scene) => {
    outlined(scene, rounded(-half, 2, half * 2, 15, 6), STEEL);
    block(scene, 5 - half, 2, half * 2 - 10, 4, WHITE);
    for (let left = 12 - half; left < half - 12; left += 14) stroke(scene, `M${left} 15l5-6`, GOLD, 4);
    outlined(scene, round(0, 15, 8), GOLD);
    stroke(scene, round(0, 15, 2), INK, 2);
  });
  view.put(deck, x, top);
};

const DRAWINGS: Record<ActorKind, Drawing> = {
  monster: creature('monster', 56),
  seaLion: creature('seaLion', 60),
  flyer: creature('flyer', 48, true),
  shark: creature('shark', 78, true),
  barrel: drawBarrel,
  bomb: drawBomb,
  turret: drawTurret,
  chute: drawWindUp,
  jet: drawStrike,
  mover: drawMover,
  shot: drawShot,
  bolt: drawBolt,
  lob: drawBolt,
  wave: drawWave,
  strike: drawStrike,
  blast: drawBlast,
};

export function drawActors(view: View, moment: Moment): void {
  for (const actor of moment.state.actors) {
    const reach = actor.kind === 'mover' ? 20 : 3 + Math.max(actor.width, actor.height) / TILE;
    if (actor.isGone || actor.mode === 'spent' || !view.shows(actor.x / TILE, actor.y / TILE, reach))
      continue;
    const before = moment.previous.actors.find(({ id }) => id === actor.id);
    DRAWINGS[actor.kind](view, moment, actor, between(moment, before, actor));
  }
}
