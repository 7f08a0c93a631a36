import type { Cell, StageActor, StagePicture } from '../../game/kernel/stage-picture.ts';
import { type Corner, fill, stroke } from '../brush.ts';
import { fade } from '../colours.ts';
import { round } from '../outlines.ts';
import { type Grid, isSameCell, TILE, VIEW } from './grid.ts';
import { arrowHead, inked, inkedLine, placed, star, write } from './pen.ts';
import { paintSprite } from './sprites.ts';
import { type Easel, GOLD, GREEN, INK, RED, WHITE } from './theme.ts';

export function paintWarning(easel: Easel, at: Corner, scale: number): void {
  placed(easel, at, scale, () => {
    inked(easel, 'M0 -11L12 10H-12z', GOLD, 1.8);
    stroke(easel, 'M0 -3v5M0 6.6v0.1', INK, 3);
  });
}

/** Warning tape round a cross, so that a mark depends on no colour and is never taken for a block. */
export function paintMarks(easel: Easel, grid: Grid, { marks, actors }: StagePicture): void {
  const frame = `M3 3H${TILE.width - 3}V${TILE.height - 3}H3z`;
  const arrows = actors.flatMap(({ path }) => path);
  for (const cell of marks) {
    placed(easel, grid.corner(cell), 1, () => {
      fill(easel, frame, fade('#ff2020', 0.5));
      if (!arrows.some((arrow) => isSameCell(arrow, cell)))
        inkedLine(easel, 'M19 14l17 17m0-17l-17 17', WHITE, 4);
      stroke(easel, frame, INK, 5);
      easel.context.lineCap = 'butt';
      easel.context.setLineDash([6.3, 4.7]);
      stroke(easel, frame, '#ffe14a', 3.5);
    });
  }
}

function paintLane(easel: Easel, grid: Grid, lane: [Cell, Cell]): void {
  const [[left, y], [right]] = [grid.foot(lane[0]), grid.foot(lane[1])];
  const [from, to] = [left - 24, right + 24];
  inkedLine(easel, `M${from} ${y + 3}H${to}`, '#ffb4a8', 2.5, [7, 8]);
  inkedLine(easel, `M${from} ${y - 4}v12M${to} ${y - 4}v12`, '#ffb4a8', 3);
}

function paintPath(easel: Easel, grid: Grid, { at, path, isCharging }: StageActor): void {
  for (const [index, cell] of path.entries()) {
    const [from, to] = [grid.middle(path[index - 1] ?? at), grid.middle(cell)];
    const along = (distance: number): Corner => [
      to[0] + Math.sign(to[0] - from[0]) * distance,
      to[1] + Math.sign(to[1] - from[1]) * distance,
    ];
    if (isSameCell(cell, path[index - 1] ?? at)) continue;
    inkedLine(easel, `M${along(-17)}L${to}`, isCharging ? GOLD : WHITE, 5);
    arrowHead(easel, from, along(13), 14, isCharging ? GOLD : WHITE);
  }
}

function paintFuse(easel: Easel, [x, y]: Corner, fuse: number): void {
  inked(easel, fuse === 1 ? star([x, y], 12, 18, 9) : round(x, y, 12), fuse === 1 ? GOLD : WHITE, 1.6);
  write(easel, String(fuse), [x, y + 8], 22, { colour: INK, outline: '#00000000' });
}

function paintBoss(
  easel: Easel,
  grid: Grid,
  { at, facing }: StageActor,
  { boss, hero, marks }: StagePicture,
): void {
  const [x, y] = grid.foot(at);
  const pose = { facesLeft: facing === 'left', progress: boss ? boss.hits / boss.of : 0 };
  if (boss?.act === 'aim' && marks.some((mark) => isSameCell(mark, hero.at)))
    inkedLine(easel, `M${grid.middle(at)}L${grid.middle(hero.at)}`, RED, 3, [8, 8]);
  paintSprite(easel, easel.theme.sprites.boss, [x, y - 1], Math.min(62, y - VIEW.y), pose);
  // The token sits behind the boss, unless the edge of the view would cut it.
  const behind = facing === 'left' ? 1 : -1;
  const side = grid.tileAt(at) && !grid.tileAt([at[0] + behind, at[1]]) ? -behind : behind;
  placed(
    easel,
    [x + side * 34, Math.max(y - 54, grid.box.y + 17)],
    1,
    () => boss && paintAct(easel, boss.act),
  );
}

/** A token for what the boss does next, around the origin. */
export function paintAct(easel: Easel, act: NonNullable<StagePicture['boss']>['act']): void {
  const colour = { sweep: RED, aim: RED, rest: GREEN, beaten: GOLD, asleep: '#cbd5e1' }[act];
  inked(easel, round(0, 0, 15), colour);
  if (act === 'sweep') fill(easel, 'M-13 0l9-8v5h8v-5l9 8l-9 8v-5h-8v5z', WHITE);
  else if (act === 'aim') stroke(easel, `${round(0, 0, 7)}M-12 0h8M4 0h8M0 -12v8M0 4v8`, WHITE, 2.6);
  else if (act === 'asleep') stroke(easel, 'M-8 -3h9l-9 10h9M3 -8h6l-6 6h6', INK, 2.4);
  else if (act === 'rest') fill(easel, star([0, 0], 5, 12, 8), INK);
  else stroke(easel, 'M-7 0l5 6l9-11', INK, 3.5);
}

export function paintActors(easel: Easel, grid: Grid, picture: StagePicture): void {
  const { actors } = picture;
  for (const { lane } of actors) if (lane) paintLane(easel, grid, lane);
  for (const actor of actors) paintPath(easel, grid, actor);
  for (const actor of actors) {
    const { kind, at, facing, fuse, isCharging } = actor;
    const [x, y] = grid.foot(at);
    if (kind === 'boss') paintBoss(easel, grid, actor, picture);
    else {
      const [size, lift] = kind === 'shark' ? [54, 6] : [kind === 'barrel' ? 36 : 42, 2];
      paintSprite(easel, easel.theme.sprites[kind], [x, y - lift], size, { facesLeft: facing === 'left' });
    }
    if (fuse !== undefined) paintFuse(easel, [x - 12, y - 15], fuse);
    if (isCharging) paintWarning(easel, [x, y - 52], 0.85);
  }
}

/** A point under an enemy or a mark is shown again, small, in the corner of its tile. */
export function paintCoveredPoints(easel: Easel, grid: Grid, { actors, marks }: StagePicture): void {
  for (const cell of [...actors.map(({ at }) => at), ...marks]) {
    if (grid.tileAt(cell) !== 'point') continue;
    const [x, y] = grid.corner(cell);
    paintSprite(easel, easel.theme.sprites.point, [x + 11, Math.max(y + 12, grid.box.y + 24)], 24);
  }
}
