// All that painters need beyond standard Canvas 2D. A page is given its own, by `browser` in package.json.
import { createRequire } from 'node:module';
import { GlobalFonts, Path2D, type SKRSContext2D } from '@napi-rs/canvas';
import type { Box } from './frame.ts';

export { type Canvas, type CanvasGradient, createCanvas, Path2D } from '@napi-rs/canvas';

export type Context2D = Omit<SKRSContext2D, 'antialias' | 'drawCanvas'>;

export const fromPackage = createRequire(import.meta.url);

export function loadFont(file: string, family: string): void {
  if (!GlobalFonts.registerFromPath(fromPackage.resolve(file), family))
    throw new Error(`Cannot load the font ${file}`);
}

export function fontOf(size: number, family: string): string {
  return `${size}px ${family}`;
}

export function boundsOf(path: Path2D): Box {
  const [left, top, right, bottom] = path.computeTightBounds();
  return { x: left, y: top, width: right - left, height: bottom - top };
}

export function subpathsOf(path: Path2D): Path2D[] {
  return path
    .toSVGString()
    .split(/(?=M)/)
    .map((subpath) => new Path2D(subpath));
}
