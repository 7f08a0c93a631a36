import { createCanvas } from '../../../render/canvas/backend.ts';
import { fade, mix } from '../../../render/canvas/colours.ts';
import { block, fill, isolated, linear, oval, stroke } from '../../../render/canvas/shapes.ts';
import { TILE } from '../../../render/platformer/grid.ts';
import { paintBlock } from '../../../render/platformer/ground.ts';
import { INK, type ThemedScene, WHITE } from '../../../render/platformer/theme.ts';
import { UNITS } from './view.ts';

/** Whether there is rock at an offset from the tile. */
export type Neighbours = (across: number, down: number) => boolean;

const CORNERS = [
  [-1, -1],
  [1, -1],
  [-1, 1],
  [1, 1],
] as const;
const RADIUS = 9;

/** All that a tile of rock's look depends on among its neighbours. */
export function shapeOf(isRock: Neighbours): string {
  const sides = [isRock(0, -1), isRock(-1, 0), isRock(1, 0), isRock(0, 1)];
  return [...sides, ...buriedCorners(isRock)].map(Number).join('');
}

function buriedCorners(isRock: Neighbours): boolean[] {
  return CORNERS.map(([x, y]) => isRock(x, 0) && isRock(0, y) && isRock(x, y));
}

/** Rock darkens away from the air. Four pixels, stretched, give the gradient between its corners. */
function paintDepth({ context, ramp }: ThemedScene, isRock: Neighbours): void {
  const corners = createCanvas(2, 2);
  const shade = corners.getContext('2d');
  shade.fillStyle = fade(ramp.ink, 0.54);
  for (const [index, isBuried] of buriedCorners(isRock).entries())
    if (isBuried) shade.fillRect(index % 2, index >> 1, 1, 1);
  context.drawImage(corners, -UNITS / 2, -UNITS / 2, UNITS * 2, UNITS * 2);
}

function paintEdge(scene: ThemedScene, isRock: Neighbours, x: number, y: number): void {
  const { context } = scene;
  const [isSideOpen, isEndOpen] = [!isRock(x, 0), !isRock(0, y)];
  const half = UNITS / 2;
  context.transform(x, 0, 0, y, half, half);
  if (isSideOpen && isEndOpen) {
    const curve = `M${half} ${half - RADIUS}q0 ${RADIUS} ${-RADIUS} ${RADIUS}`;
    stroke(scene, `M${half} 0V${half - RADIUS}${curve}H0`, INK, 5);
    context.globalCompositeOperation = 'destination-out';
    fill(scene, `${curve}v2h${RADIUS + 2}v${-RADIUS - 2}z`, INK);
  } else if (isSideOpen) stroke(scene, `M${half} 0V${half}`, INK, 5);
  else if (isEndOpen) stroke(scene, `M0 ${half}H${half}`, INK, 5);
}

export function paintRock(scene: ThemedScene, isRock: Neighbours, pattern: number, isFalse: boolean): void {
  const isTop = !isRock(0, -1);
  isolated(scene, () => {
    scene.context.scale(UNITS / TILE.width, UNITS / TILE.height);
    paintBlock(scene, [0, 0], { cell: [pattern, 0], open: { top: isTop } });
  });
  paintDepth(scene, isRock);
  if (isFalse) {
    const cracks = 'M28 5l-6 12l7 8l-8 10l4 11M29 25l14 4M22 17l-13-2';
    stroke(scene, cracks, fade(WHITE, 0.4), 4);
    stroke(scene, cracks, INK, 2);
  }
  if (isTop) block(scene, 0, 2.5, UNITS, 2, fade(WHITE, 0.4));
  if (!isRock(0, 1))
    block(scene, 0, 36, UNITS, 14, linear(scene, [0, 36], [0, 50], [fade(INK, 0), fade(INK, 0.4)]));
  for (const [x, y] of CORNERS) isolated(scene, () => paintEdge(scene, isRock, x, y));
}

/** Something small that stands on the tile below. It has no outline, since it is only scenery. */
export function paintLitter(scene: ThemedScene, variant: number): void {
  const { texture, colour, top } = scene.theme.ground;
  const x = 12 + variant * 12;
  if (texture === 'earth') {
    fill(scene, `M${x - 8} 51l-3-11l6 6l3-13l4 12l7-8l-2 14z`, mix(top, INK, 0.25));
    if (variant !== 1) return;
    stroke(scene, 'M40 51q-2-8 1-14', mix(top, INK, 0.25), 1.5);
    oval(scene, 41, 36, 4, 4, '#fde4f0');
    oval(scene, 41, 36, 1.6, 1.6, '#f59e0b');
  } else if (texture === 'rock') {
    oval(scene, x, 50, 7, 5, mix(colour, top, 0.35));
    oval(scene, x + 9, 50, 4, 3, mix(colour, top, 0.6));
  } else if (texture === 'cake') fill(scene, `M${x - 7} 51q-2-7 4-8q3-2 4-6q8 6 6 14z`, top);
}
