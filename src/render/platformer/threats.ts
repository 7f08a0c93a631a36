import type { Cell, PlatformerActor, PlatformerPicture } from '../../game/modes/platformer/picture-data.ts';
import { fade } from '../canvas/colours.ts';
import { round } from '../canvas/path-data.ts';
import { type Corner, fill, stroke } from '../canvas/shapes.ts';
import { paintAct, paintStance } from './boss-acts.ts';
import { type Grid, isSameCell, TILE, VIEW } from './grid.ts';
import { arrowHead, outlined, outlinedLine, placed, star, write } from './outlined-shapes.ts';
import { paintSprite } from './sprites.ts';
import { GOLD, INK, RED, type ThemedScene, WHITE } from './theme.ts';

export function paintWarning(scene: ThemedScene, at: Corner, scale: number): void {
  placed(scene, at, scale, () => {
    outlined(scene, 'M0 -11L12 10H-12z', GOLD, 1.8);
    stroke(scene, 'M0 -3v5M0 6.6v0.1', INK, 3);
  });
}

/** Warning tape round a cross, so that a mark depends on no colour and is never taken for a block. */
export function paintMarks(scene: ThemedScene, grid: Grid, { marks, actors }: PlatformerPicture): void {
  const frame = `M3 3H${TILE.width - 3}V${TILE.height - 3}H3z`;
  const arrows = actors.flatMap(({ path }) => path);
  for (const cell of marks) {
    placed(scene, grid.corner(cell), 1, () => {
      fill(scene, frame, fade('#ff2020', 0.5));
      if (!arrows.some((arrow) => isSameCell(arrow, cell)))
        outlinedLine(scene, 'M19 14l17 17m0-17l-17 17', WHITE, 4);
      stroke(scene, frame, INK, 5);
      scene.context.lineCap = 'butt';
      scene.context.setLineDash([6.3, 4.7]);
      stroke(scene, frame, '#ffe14a', 3.5);
    });
  }
}

function paintLane(scene: ThemedScene, grid: Grid, lane: [Cell, Cell]): void {
  const [[left, y], [right]] = [grid.foot(lane[0]), grid.foot(lane[1])];
  const [from, to] = [left - 24, right + 24];
  outlinedLine(scene, `M${from} ${y + 3}H${to}`, '#ffb4a8', 2.5, [7, 8]);
  outlinedLine(scene, `M${from} ${y - 4}v12M${to} ${y - 4}v12`, '#ffb4a8', 3);
}

function paintPath(scene: ThemedScene, grid: Grid, { at, path, isCharging }: PlatformerActor): void {
  for (const [index, cell] of path.entries()) {
    const [from, to] = [grid.middle(path[index - 1] ?? at), grid.middle(cell)];
    const along = (distance: number): Corner => [
      to[0] + Math.sign(to[0] - from[0]) * distance,
      to[1] + Math.sign(to[1] - from[1]) * distance,
    ];
    if (isSameCell(cell, path[index - 1] ?? at)) continue;
    outlinedLine(scene, `M${along(-17)}L${to}`, isCharging ? GOLD : WHITE, 5);
    arrowHead(scene, from, along(13), 14, isCharging ? GOLD : WHITE);
  }
}

function paintFuse(scene: ThemedScene, [x, y]: Corner, fuse: number): void {
  outlined(scene, fuse === 1 ? star([x, y], 12, 18, 9) : round(x, y, 12), fuse === 1 ? GOLD : WHITE, 1.6);
  write(scene, String(fuse), [x, y + 8], 22, { colour: INK, outline: '#00000000' });
}

function paintBoss(
  scene: ThemedScene,
  grid: Grid,
  { at, facing }: PlatformerActor,
  { boss, hero, marks }: PlatformerPicture,
): void {
  const [x, y] = grid.foot(at);
  const pose = { facesLeft: facing === 'left', progress: boss ? boss.hits / boss.of : 0 };
  if (boss?.act === 'aim' && marks.some((mark) => isSameCell(mark, hero.at)))
    outlinedLine(scene, `M${grid.middle(at)}L${grid.middle(hero.at)}`, RED, 3, [8, 8]);
  paintSprite(scene, scene.theme.sprites.boss, [x, y - 1], Math.min(62, y - VIEW.y), pose);
  if (boss) paintStance(scene, [x, y], boss.act);
  // The token sits behind the boss, unless the edge of the view would cut it.
  const behind = facing === 'left' ? 1 : -1;
  const side = grid.tileAt(at) && !grid.tileAt([at[0] + behind, at[1]]) ? -behind : behind;
  placed(
    scene,
    [x + side * 34, Math.max(y - 54, grid.box.y + 17)],
    1,
    () => boss && paintAct(scene, boss.act),
  );
}

export function paintActors(scene: ThemedScene, grid: Grid, picture: PlatformerPicture): void {
  const { actors } = picture;
  for (const { lane } of actors) if (lane) paintLane(scene, grid, lane);
  for (const actor of actors) paintPath(scene, grid, actor);
  for (const actor of actors) {
    const { kind, at, facing, fuse, isCharging } = actor;
    const [x, y] = grid.foot(at);
    if (kind === 'boss') paintBoss(scene, grid, actor, picture);
    else {
      const [size, lift] = kind === 'shark' ? [54, 6] : [kind === 'barrel' ? 36 : 42, 2];
      paintSprite(scene, scene.theme.sprites[kind], [x, y - lift], size, { facesLeft: facing === 'left' });
    }
    if (fuse !== undefined) paintFuse(scene, [x - 12, y - 15], fuse);
    if (isCharging) paintWarning(scene, [x, y - 52], 0.85);
  }
}

/** A point under an enemy or a mark is shown again, small, in the corner of its tile. */
export function paintCoveredPoints(
  scene: ThemedScene,
  grid: Grid,
  { actors, marks }: PlatformerPicture,
): void {
  for (const cell of [...actors.map(({ at }) => at), ...marks]) {
    if (grid.tileAt(cell) !== 'point') continue;
    const [x, y] = grid.corner(cell);
    paintSprite(scene, scene.theme.sprites.point, [x + 11, Math.max(y + 12, grid.box.y + 24)], 24);
  }
}
