import type { SKRSContext2D } from '@napi-rs/canvas';
import type { StagePicture } from '../../game/kernel/stage-picture.ts';
import { block, isolated } from '../brush.ts';
import { HEIGHT, WIDTH } from '../frame.ts';
import { paintBackdrop } from './backdrops.ts';
import { BAR, Grid } from './grid.ts';
import { paintArcs, paintHurt, paintLandings, paintShot, paintTrail } from './moves.ts';
import { paintPause, paintVictory } from './overlays.ts';
import { paintBar, paintPanel } from './panels.ts';
import { paintHero, paintRival } from './runners.ts';
import { paintTerrain } from './terrain.ts';
import { easelFor, INK } from './theme.ts';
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

export function paintStage(context: SKRSContext2D, picture: StagePicture): void {
  const easel = easelFor(context, picture.art, picture.colour);
  const grid = new Grid(picture);
  block(easel, 0, 0, WIDTH, HEIGHT, INK);
  isolated(easel, () => {
    context.beginPath();
    context.rect(grid.box.x, BAR, grid.box.width, HEIGHT - BAR);
    context.clip();
    paintBackdrop(easel, picture.origin[0]);
    for (const layer of picture.phase === 'won' ? [paintTerrain] : LAYERS) layer(easel, grid, picture);
  });
  if (picture.phase === 'paused') paintPause(easel);
  if (picture.phase === 'won') paintVictory(easel, picture);
  paintPanel(easel, picture);
  paintBar(easel, picture);
}
