import type { PlatformerPicture } from '../../game/modes/platformer/picture-data.ts';
import type { Context2D } from '../canvas/backend.ts';
import { HEIGHT, WIDTH } from '../canvas/frame.ts';
import { LayerCache } from '../canvas/layer-cache.ts';
import { block, isolated } from '../canvas/shapes.ts';
import { paintBackdrop } from './backdrops.ts';
import { BAR, Grid, VIEW } from './grid.ts';
import { paintHero, paintRival } from './hero-and-rival.ts';
import { paintArcs, paintHurt, paintLandings, paintShot, paintTrail } from './moves.ts';
import { paintPause, paintVictory } from './overlays.ts';
import { paintBar, paintPanel } from './panels.ts';
import { paintTerrain } from './terrain.ts';
import { INK, type ThemedScene, themedScene } from './theme.ts';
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

/** Pixels for each column. It tells the player that the view has moved along the level. */
const SLIDE = 8;
/** A cached backdrop is wide enough to slide this far, or a multiple of it, so that levels can share one. */
const USUAL_COLUMNS = 20;

const backdrops = new LayerCache({ megabytes: 12 });

function paintSlidingBackdrop({ context, theme }: ThemedScene, picture: PlatformerPicture): void {
  const { art, colour, origin } = picture;
  const travel = Math.max(1, Math.ceil(origin[0] / USUAL_COLUMNS)) * USUAL_COLUMNS * SLIDE;
  const box = { ...VIEW, width: VIEW.width + travel };
  context.translate(-origin[0] * SLIDE, 0);
  backdrops.draw(context, [theme.backdrop, theme.palette, theme.props, travel], box, (layer) =>
    paintBackdrop(themedScene(layer, art, colour)),
  );
  context.translate(origin[0] * SLIDE, 0);
}

export function paintLevel(context: Context2D, picture: PlatformerPicture): void {
  const scene = themedScene(context, picture.art, picture.colour);
  const grid = new Grid(picture);
  block(scene, 0, 0, WIDTH, HEIGHT, INK);
  isolated(scene, () => {
    context.beginPath();
    context.rect(grid.box.x, BAR, grid.box.width, HEIGHT - BAR);
    context.clip();
    paintSlidingBackdrop(scene, picture);
    for (const layer of picture.phase === 'won' ? [paintTerrain] : LAYERS) layer(scene, grid, picture);
  });
  if (picture.phase === 'paused') paintPause(scene);
  if (picture.phase === 'won') paintVictory(scene, picture);
  paintPanel(scene, picture);
  paintBar(scene, picture);
}
