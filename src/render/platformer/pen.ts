import { around, type Brush, type Corner, fill, isolated, type Paint, stroke } from '../brush.ts';
import { drawText, type TextStyle } from '../lettering.ts';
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
export function inked(brush: Brush, shape: string, paint: Paint, edge = 2): void {
  stroke(brush, shape, INK, edge * 2);
  fill(brush, shape, paint);
}

export function inkedLine(
  brush: Brush,
  shape: string,
  colour: string,
  width: number,
  dash: number[] = [],
): void {
  isolated(brush, () => {
    brush.context.setLineDash(dash);
    stroke(brush, shape, INK, width + 3);
    stroke(brush, shape, colour, width);
  });
}

/** Draws with the origin at a point. A negative scale mirrors left and right. */
export function placed(brush: Brush, [x, y]: Corner, scale: number, job: () => void): void {
  isolated(brush, () => {
    brush.context.transform(scale, 0, 0, Math.abs(scale), x, y);
    job();
  });
}

export function arrowHead(brush: Brush, from: Corner, tip: Corner, size: number, colour: string): void {
  placed(brush, tip, 1, () => {
    brush.context.rotate(Math.atan2(tip[1] - from[1], tip[0] - from[0]));
    inked(brush, `M0 0L${-size} ${-size * 0.7}V${size * 0.7}z`, colour, 1.6);
  });
}

/** Centred, unless the style says otherwise. */
export function write(
  brush: Brush,
  text: string,
  [x, y]: Corner,
  size: number,
  style: Partial<TextStyle> = {},
): void {
  drawText(brush.context, text, x, y, {
    font: 'plain',
    size,
    colour: WHITE,
    align: 'center',
    outline: INK,
    ...style,
  });
}

export const HEART = 'M0 12C-22 -3 -10 -19 0 -7C10 -19 22 -3 0 12z';
