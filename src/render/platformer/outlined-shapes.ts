import type { Box } from '../canvas/frame.ts';
import { LayerCache } from '../canvas/layer-cache.ts';
import { around, type Corner, fill, isolated, type Paint, type Scene, stroke } from '../canvas/shapes.ts';
import { drawText, type TextStyle } from '../canvas/text.ts';
import { INK, WHITE } from './theme.ts';

export function rounded(x: number, y: number, width: number, height: number, radius: number): string {
  const turn = (across: number, down: number): string =>
    `a${radius} ${radius} 0 0 1 ${across * radius} ${down * radius}`;
  const [across, down] = [width - radius * 2, height - radius * 2];
  return `M${x + radius} ${y}h${across}${turn(1, 1)}v${down}${turn(-1, 1)}h${-across}${turn(-1, -1)}v${-down}${turn(1, -1)}z`;
}

export function star([x, y]: Corner, inner: number, outer: number, points: number): string {
  const corners = Array.from({ length: points * 2 }, (_, index) =>
    around({ x, y }, (index * Math.PI) / points - Math.PI / 2, index % 2 ? inner : outer),
  );
  return `M${corners.join('L')}z`;
}

/** A shape with a dark edge, so that it reads on any backdrop. */
export function outlined(scene: Scene, shape: string, paint: Paint, edge = 2): void {
  stroke(scene, shape, INK, edge * 2);
  fill(scene, shape, paint);
}

export function outlinedLine(
  scene: Scene,
  shape: string,
  colour: string,
  width: number,
  dash: number[] = [],
): void {
  isolated(scene, () => {
    scene.context.setLineDash(dash);
    stroke(scene, shape, INK, width + 3);
    stroke(scene, shape, colour, width);
  });
}

/** Draws with the origin at a point. A negative scale mirrors left and right. */
export function placed(scene: Scene, [x, y]: Corner, scale: number, job: () => void): void {
  isolated(scene, () => {
    scene.context.transform(scale, 0, 0, Math.abs(scale), x, y);
    job();
  });
}

const smallLayers = new LayerCache({ megabytes: 4 });

/** For a small thing that is painted time and again. `paint` must not use the scene's random numbers. */
export function cached<Target extends Scene>(
  scene: Target,
  key: unknown[],
  box: Box,
  paint: (layer: Target) => void,
): void {
  smallLayers.draw(scene.context, key, box, (context) => {
    context.lineCap = 'round';
    context.lineJoin = 'round';
    paint({ ...scene, context });
  });
}

export function arrowHead(scene: Scene, from: Corner, tip: Corner, size: number, colour: string): void {
  placed(scene, tip, 1, () => {
    scene.context.rotate(Math.atan2(tip[1] - from[1], tip[0] - from[0]));
    outlined(scene, `M0 0L${-size} ${-size * 0.7}V${size * 0.7}z`, colour, 1.6);
  });
}

/** Centred, unless the style says otherwise. */
export function write(
  scene: Scene,
  text: string,
  [x, y]: Corner,
  size: number,
  style: Partial<TextStyle> = {},
): void {
  const usual = { font: 'plain', colour: WHITE, align: 'center', outline: INK } as const;
  drawText(scene.context, text, x, y, { size, ...usual, ...style });
}

export const HEART = 'M0 12C-22 -3 -10 -19 0 -7C10 -19 22 -3 0 12z';
