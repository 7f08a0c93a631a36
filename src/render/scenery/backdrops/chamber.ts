import { fade } from '../../canvas/colours.ts';
import { HEIGHT, WIDTH } from '../../canvas/frame.ts';
import { block, type Corner, fill, linear, type Scene, stroke } from '../../canvas/shapes.ts';

const EYE = { x: 400, y: 210 };
const HALF_WIDTH = 220;
const EYE_HEIGHT = 75;
const WALL_HEIGHT = 420;

/** One-point perspective. `across` runs from -1 to 1, and `nearness` is 1 at the usual back wall. */
export function project(across: number, height: number, nearness: number): Corner {
  return [EYE.x + across * HALF_WIDTH * nearness, EYE.y + (EYE_HEIGHT - height) * nearness];
}

export interface Masonry {
  width: number;
  height: number;
  isStaggered: boolean;
}

function unevenTone({ ramp, random }: Scene): string {
  const tone = random(-0.26, 0.1);
  return tone < 0 ? fade(ramp.ink, -tone) : fade(ramp.light, tone);
}

function layStone(scene: Scene, corners: Corner[]): void {
  fill(scene, corners, unevenTone(scene));
  stroke(scene, corners.slice(0, 3), fade(scene.ramp.ink, 0.3), 1);
}

export function walls(scene: Scene, { width, height, isStaggered }: Masonry, back = 1): void {
  const mortar = fade(scene.ramp.ink, 0.3);
  const step = width / HALF_WIDTH;
  for (let row = 0; project(0, row * height, back)[1] > 0 && row * height < WALL_HEIGHT * 1.5; row++) {
    const [low, high] = [row * height, (row + 1) * height];
    const shift = isStaggered && row % 2 ? step / 2 : 0;
    for (let across = -1 - shift; across < 1; across += step) {
      const [from, to] = [Math.max(-1, across), Math.min(1, across + step)];
      const [[left, top], [right, bottom]] = [project(from, high, back), project(to, low, back)];
      // Rectangles cost far less than paths, and most stones are on this wall.
      block(scene, left, top, right - left, bottom - top, unevenTone(scene));
      block(scene, left - 0.5, top, 1, bottom - top, mortar);
      scene.context.fillRect(left, bottom - 0.5, right - left, 1);
    }
    for (let near = back / (1 + shift * 0.6); near < 1.85; near *= 1 + step * 0.6) {
      const [from, to] = [Math.max(back, near), near * (1 + step * 0.6)];
      for (const side of [-1, 1]) {
        layStone(scene, [
          project(side, high, from),
          project(side, low, from),
          project(side, low, to),
          project(side, high, to),
        ]);
      }
    }
  }
  for (const side of [-1, 1]) {
    const [corner, front] = [project(side, 0, back), project(side, 0, 1.9)];
    const shade = linear(
      scene,
      [corner[0], 0],
      [front[0], 0],
      [fade(scene.ramp.ink, 0.36), fade(scene.ramp.ink, 0.6)],
    );
    fill(scene, [corner, front, [front[0], 0], [corner[0], 0]], shade);
  }
}

export function floor(scene: Scene, pattern: 'flags' | 'chequer' | 'boards', back = 1): void {
  const { ramp } = scene;
  const far = project(0, 0, back)[1];
  const outline = [project(-1, 0, back), project(1, 0, back), project(1, 0, 2.6), project(-1, 0, 2.6)];
  fill(scene, outline, linear(scene, [0, far], [0, HEIGHT], [ramp.mid, ramp.shadow]));
  const [columns, stride] = pattern === 'boards' ? [18, 1.7] : [10, 1.17];
  for (let near = back, row = 0; near < 2.6; near *= stride, row++) {
    for (let column = 0; column < columns; column++) {
      const [from, to] = [(column * 2) / columns - 1, ((column + 1) * 2) / columns - 1];
      const tile = [
        project(from, 0, near),
        project(from, 0, near * stride),
        project(to, 0, near * stride),
        project(to, 0, near),
      ];
      if (pattern !== 'chequer') layStone(scene, tile);
      else fill(scene, tile, (row + column) % 2 ? fade(ramp.ink, 0.5) : fade(ramp.light, 0.13));
    }
  }
  stroke(
    scene,
    [project(-1, 0, 2), project(-1, 0, back), project(1, 0, back), project(1, 0, 2)],
    fade(ramp.ink, 0.6),
    3,
  );
}

export function water(scene: Scene, top: number): void {
  const { ramp, light, random } = scene;
  block(
    scene,
    0,
    top,
    WIDTH,
    HEIGHT - top,
    linear(scene, [0, top], [0, HEIGHT], [ramp.light, ramp.mid, ramp.shadow]),
  );
  for (let ripple = 0; ripple < 110; ripple++) {
    const depth = random(0, 1) ** 1.5;
    const isGlint = ripple % 2 === 0;
    const x = isGlint ? light.x + random(-1, 1) * (35 + depth * 110) : random(0, WIDTH);
    const length = random(14, 50) * (1 + depth);
    const colour = isGlint ? fade(ramp.core, 0.55 - depth * 0.4) : fade(ramp.shadow, 0.35);
    block(scene, x - length / 2, top + depth * (HEIGHT - top), length, 1.5 + depth * 1.5, colour);
  }
}
