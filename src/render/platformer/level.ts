import type { PlatformerPicture } from '../../game/modes/platformer/picture-data.ts';
import type { Context2D } from '../canvas/backend.ts';
import { HEIGHT, WIDTH } from '../canvas/frame.ts';
import { block, isolated } from '../canvas/shapes.ts';
import { paintBackdrop } from './backdrops.ts';
import { BAR, Grid } from './grid.ts';
import { paintHero, paintRival } from './hero-and-rival.ts';
import { paintArcs, paintHurt, paintLandings, paintShot, paintTrail } from './moves.ts';
import { paintPause, paintVictory } from './overlays.ts';
import { paintBar, paintPanel } from './panels.ts';
import { paintTerrain } from './terrain.ts';
import { INK, themedScene } from './theme.ts';
import { paintActors, paintCoveredPoints, paintMarks } from './threats.ts';

/** From the back to the front. */
const LAYERS = [
  paintTerrain,
  paintTrail,
  paintRival,
  paintMarks,
  paintArcs,
  paintActors,
  paintCoveredPoints,
  paintShot,
  paintHurt,
  paintHero,
  paintLandings,
];

export function paintLevel(context: Context2D, picture: PlatformerPicture): void {
  const scene = themedScene(context, picture.art, picture.colour);
  const grid = new Grid(picture);
  block(scene, 0, 0, WIDTH, HEIGHT, INK);
  isolated(scene, () => {
    context.beginPath();
    context.rect(grid.box.x, BAR, grid.box.width, HEIGHT - BAR);
    context.clip();
    paintBackdrop(scene, picture.origin[0]);
    for (const layer of picture.phase === 'won' ? [paintTerrain] : LAYERS) layer(scene, grid, picture);
  });
  if (picture.phase === 'paused') paintPause(scene);
  if (picture.phase === 'won') paintVictory(scene, picture);
  paintPanel(scene, picture);
  paintBar(scene, picture);
}
