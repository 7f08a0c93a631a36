import type { PlatformerPicture } from '../../game/modes/platformer/picture-data.ts';
import { round } from '../canvas/path-data.ts';
import { glow } from '../canvas/shapes.ts';
import { type Grid, isSameCell, VIEW } from './grid.ts';
import { arrowHead, outlined, outlinedLine } from './outlined-shapes.ts';
import { paintSprite } from './sprites.ts';
import { GOLD, type ThemedScene, WHITE } from './theme.ts';
import { paintWarning } from './threats.ts';

const RIVAL = '#f5b8ff';

export function paintHero(scene: ThemedScene, grid: Grid, { hero, marks }: PlatformerPicture): void {
  const [x, y] = grid.foot(hero.at);
  glow(scene, { x, y: y - 24 }, 46, WHITE, 0.6);
  paintSprite(scene, scene.theme.sprites.hero, [x, y], Math.min(54, y - VIEW.y + 2), {
    facesLeft: hero.facing === 'left',
    isArmed: hero.isArmed,
  });
  const top = Math.max(y - 68, grid.box.y + 12);
  if (marks.some((mark) => isSameCell(mark, hero.at))) paintWarning(scene, [x, top], 1.25);
  else if (top === y - 68) outlined(scene, `M${x - 7} ${top + 1}h14l-7 9z`, GOLD, 1.5);
}

/** A rival out of sight waits small at the edge of the view, with an arrow toward where it really is. */
export function paintRival(scene: ThemedScene, grid: Grid, { rival, hero }: PlatformerPicture): void {
  if (!rival) return;
  const { at, next } = rival;
  const [from, to] = [grid.middle(at), grid.middle(next)];
  const sprite = scene.theme.sprites.rival;
  const pose = { facesLeft: next[0] < at[0] };
  if (!isSameCell(at, next)) {
    outlinedLine(scene, `M${from}L${to}`, RIVAL, 2, [5, 9]);
    outlinedLine(scene, round(...to, 18), RIVAL, 2.5, [6, 7]);
    scene.context.globalAlpha = 0.6;
    paintSprite(scene, sprite, [to[0], to[1] + 11], 22, pose);
    scene.context.globalAlpha = 1;
  }
  const near = grid.nearest(at);
  const [x, y] = grid.middle(near);
  if (isSameCell(near, at)) {
    paintSprite(scene, sprite, [x + (isSameCell(at, hero.at) ? 19 : 0), y + 21], 41, pose);
    return;
  }
  outlined(scene, round(x, y, 15), RIVAL);
  paintSprite(scene, sprite, [x, y + 10], 21, pose);
  arrowHead(scene, [x, y], [x + Math.sign(from[0] - x) * 27, y + Math.sign(from[1] - y) * 23], 9, RIVAL);
}
