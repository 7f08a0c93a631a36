import { stroke } from '../../../render/canvas/shapes.ts';
import { paintExit } from '../../../render/platformer/fixtures.ts';
import { TILE } from '../../../render/platformer/grid.ts';
import { outlined, outlinedLine, rounded, star } from '../../../render/platformer/outlined-shapes.ts';
import { GREEN, type ThemedScene, WHITE } from '../../../render/platformer/theme.ts';
import type { Effects } from './effects.ts';
import { inTiles, type Moment, tremble, wave } from './moment.ts';
import { haloStamp, labelStamp, spriteStamp } from './sprites.ts';
import { centred, type View } from './view.ts';

function paintSign(scene: ThemedScene): void {
  outlinedLine(scene, 'M0 0V-20', '#8a5a2b', 4);
  outlined(scene, rounded(-15, -40, 30, 22, 4), '#f3dcae', 1.6);
  stroke(scene, 'M-8 -33h16M-8 -26h11', '#8a5a2b', 2.2);
}

function drawExit(view: View, moment: Moment, effects: Effects): void {
  const { level, state, seconds } = moment;
  const { x, y } = inTiles(level.exit);
  if (!view.shows(x, y, 3)) return;
  const door = view.stamp(
    `exit ${state.isExitOpen}`,
    { x: -105, y: -150, width: 210, height: 152 },
    (scene) => {
      scene.context.transform(1.45, 0, 0, 1.85, (-TILE.width / 2) * 1.45, -TILE.height * 1.85);
      paintExit(scene, state.isExitOpen);
    },
  );
  view.put(door, x + tremble(moment, 12) * 0.06 * effects.fading('exitShut', seconds, 0.4), y);
  if (state.isExitOpen) view.put(labelStamp(view, 'EXIT', GREEN), x, y - 2 + wave(moment, 1) * 0.06);
}

function drawCheckpoints(view: View, moment: Moment): void {
  for (const [index, place] of moment.level.checkpoints.entries()) {
    const { x, y } = inTiles(place);
    if (!view.shows(x, y)) continue;
    const isHeld = moment.state.checkpoint === index;
    if (isHeld) view.put(haloStamp(view, GREEN, 60), x, y - 0.6);
    const base = view.stamp(`base ${isHeld}`, centred(28), (scene) => {
      outlined(scene, rounded(-22, -8, 44, 8, 3), isHeld ? GREEN : '#cbd5e1', 1.6);
      if (isHeld) stroke(scene, 'M-14 -4h28', WHITE, 2);
    });
    const stamp = spriteStamp(view, 'checkpoint', 46);
    view.pose(stamp, x, y - 0.16, { tall: isHeld ? 1 + wave(moment, 1.2) * 0.04 : 1 });
    view.put(base, x, y);
  }
}

function drawPickups(view: View, moment: Moment): void {
  const glint = view.stamp('glint', centred(10), (scene) =>
    outlined(scene, star([0, 0], 2, 8, 4), WHITE, 0.6),
  );
  for (const [index, pickup] of moment.level.pickups.entries()) {
    const { x, y } = inTiles(pickup);
    if (moment.state.taken[index] || !view.shows(x, y)) continue;
    const size = pickup.kind === 'point' ? 37 : 44;
    const middle = y - 0.5 + wave(moment, 0.7, x) * 0.07;
    view.put(haloStamp(view, pickup.kind === 'secret' ? '#22d3ee' : '#ffc21a', size + 8), x, middle);
    view.put(spriteStamp(view, pickup.kind, size), x, middle + size / 100);
    const shine = wave(moment, 0.6, x * 2);
    if (shine > 0.3) view.pose(glint, x + 0.33, middle - 0.3, { wide: shine, tall: shine });
  }
}

/** All that the hero makes for: pickups, checkpoints and the exit, and the signs along the way. */
export function drawGoals(view: View, moment: Moment, effects: Effects): void {
  const { signs, tiles, width } = moment.level;
  for (const sign of signs) {
    const { x, y } = inTiles(sign);
    const isStanding = tiles[y * width + Math.floor(x)] === 'solid';
    if (isStanding && view.shows(x, y)) view.put(view.stamp('sign', centred(44), paintSign), x, y);
  }
  drawExit(view, moment, effects);
  drawCheckpoints(view, moment);
  drawPickups(view, moment);
}
