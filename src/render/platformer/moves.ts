import type { Cell, Landing, PlatformerPicture } from '../../game/modes/platformer/picture-data.ts';
import { fade } from '../canvas/colours.ts';
import { round } from '../canvas/path-data.ts';
import { type Corner, fill, isolated, stroke } from '../canvas/shapes.ts';
import { type Grid, isSameCell } from './grid.ts';
import {
  arrowHead,
  cached,
  HEART,
  outlined,
  outlinedLine,
  placed,
  rounded,
  star,
} from './outlined-shapes.ts';
import { GOLD, INK, RED, type ThemedScene, WHITE } from './theme.ts';

const BUTTON = '#2563eb';
const AROUND_BUTTON = { x: -28, y: -28, width: 56, height: 56 };

/** The pad's arrows, as a line and its head. Those that go left are mirrored. */
const GLYPHS = {
  jump: ['M-9 9L3 -3', 'M12 -12V4L-4 -12z'],
  leap: ['M1 -10H-3a7.5 7.5 0 0 0 0 15H4', 'M14 5L3 -3.5V13.5z'],
  up: ['M0 11V-2', 'M0 -14L11 -1H-11z'],
} as const;

/** A line through the cells, with its corners rounded off. */
function curveThrough(grid: Grid, cells: Cell[]): string {
  const points = cells.map((cell) => grid.middle(cell));
  const bends = points.slice(1).map(([x, y], index) => {
    const [nextX, nextY] = points[index + 2] ?? [x, y];
    return `Q${x} ${y} ${(x + nextX) / 2} ${(y + nextY) / 2}`;
  });
  return `M${points[0]}${bends.join('')}`;
}

export function paintTrail(scene: ThemedScene, grid: Grid, { trail }: PlatformerPicture): void {
  const [first] = trail;
  if (!first || trail.length < 2) return;
  const curve = curveThrough(grid, trail);
  stroke(scene, curve, fade(INK, 0.2), 11);
  stroke(scene, curve, fade('#ffe08a', 0.75), 7);
  outlined(scene, round(...grid.middle(first), 6), '#ffe08a', 1.2);
}

export function paintShot(scene: ThemedScene, grid: Grid, { shot, trail, hero }: PlatformerPicture): void {
  const last = shot.at(-1);
  if (!last) return;
  const [from, to] = [grid.middle(trail[0] ?? hero.at), grid.middle(last)];
  outlinedLine(
    scene,
    `M${from[0] + Math.sign(to[0] - from[0]) * 26} ${to[1] + 4}H${to[0]}`,
    scene.theme.shot,
    7,
    [0.1, 14],
  );
  outlined(scene, star([to[0], to[1] + 4], 6, 15, 8), WHITE, 1.5);
}

/** The hero is back at the checkpoint by now, so a place out of sight is shown at the nearest edge. */
export function paintHurt(scene: ThemedScene, grid: Grid, { hurtAt }: PlatformerPicture): void {
  if (!hurtAt) return;
  const near = grid.nearest(hurtAt);
  const [[x, y], [farX, farY]] = [grid.middle(near), grid.middle(hurtAt)];
  const at: Corner = [x - Math.sign(farX - x) * 12, y - Math.sign(farY - y) * 14];
  outlined(scene, star(at, 18, 28, 10), GOLD);
  placed(scene, at, 1.05, () => {
    outlined(scene, HEART, RED, 1.4);
    stroke(scene, 'M0 -7l-3 6l5 4l-2 8', INK, 2.4);
  });
  if (!isSameCell(near, hurtAt))
    arrowHead(scene, at, [x + Math.sign(farX - x) * 26, y + Math.sign(farY - y) * 21], 11, WHITE);
}

function paintButton(scene: ThemedScene, { move, isHarmful }: Landing, size: number): void {
  const [line, head] = GLYPHS[move.startsWith('leap') ? 'leap' : move === 'up' ? 'up' : 'jump'];
  placed(scene, [0, 0], (move.endsWith('left') ? -size : size) / 36, () => {
    const face = rounded(-18, -18, 36, 36, 8);
    outlinedLine(scene, face, WHITE, 4);
    fill(scene, face, isHarmful ? '#dc2626' : BUTTON);
    stroke(scene, line, WHITE, 5.5);
    fill(scene, head, WHITE);
    if (isHarmful) outlinedLine(scene, 'M10 -24l14 14m0-14l-14 14', GOLD, 4);
  });
}

export function paintArcs(scene: ThemedScene, grid: Grid, { landings, hero }: PlatformerPicture): void {
  isolated(scene, () => {
    scene.context.globalAlpha = 0.8;
    for (const { path, at } of landings) {
      if (!isSameCell(at, hero.at))
        outlinedLine(scene, curveThrough(grid, [hero.at, ...path]), WHITE, 2.6, [0.1, 10]);
    }
  });
}

/** Each jump's button stands where it would land, and shrinks rather than hide what is there. */
export function paintLandings(scene: ThemedScene, grid: Grid, picture: PlatformerPicture): void {
  const { hero, actors, marks, rival } = picture;
  const landings = picture.landings.filter(({ at }) => !isSameCell(at, hero.at));
  const boss = actors.find(({ kind }) => kind === 'boss');
  const taken = [...actors.map(({ at }) => at), ...marks, ...(rival ? [rival.at] : [])];
  for (const landing of landings) {
    const cell = grid.nearest(landing.at);
    const [x, y] = grid.middle(cell);
    const sharing = landings.filter(({ at }) => isSameCell(grid.nearest(at), cell));
    const isBare = ['air', 'water', 'ladder', 'platform', 'falseWall'].includes(grid.tileAt(cell) ?? 'air');
    const isCrowded = !isBare || taken.some((other) => isSameCell(other, cell));
    const isBeyond = !isSameCell(cell, landing.at);
    const size = sharing.length > 1 || isCrowded || isBeyond ? 27 : 34;
    // Buttons that share a tile pile up in pairs over one pointer. In a row they would read as several tiles.
    const place = sharing.indexOf(landing);
    const isPaired = place % 2 === 1 || place < sharing.length - 1;
    const shift = isPaired ? (place % 2 === 0 ? -15 : 15) : 0;
    const isOnBoss = boss && isSameCell(boss.at, cell);
    const middle = Math.max(grid.box.y + 16, y - (isOnBoss ? 52 : isCrowded ? 25 : isBeyond ? 8 : 4));
    const tip = middle + size / 2 + (isBeyond ? 15 : 9);
    if (place === 0) arrowHead(scene, [x, middle], [x, tip], isBeyond ? 11 : 8, isBeyond ? GOLD : WHITE);
    const rise = Math.floor(place / 2) * (middle - grid.box.y > 80 ? 30 : -30);
    const key = ['button', landing.move, landing.isHarmful, size];
    placed(scene, [Math.round(x + shift), Math.round(middle - rise)], 1, () =>
      cached(scene, key, AROUND_BUTTON, (layer) => paintButton(layer, landing, size)),
    );
  }
}
