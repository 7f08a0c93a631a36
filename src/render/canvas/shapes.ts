import { type CanvasGradient, type Context2D, Path2D } from './backend.ts';
import { fade, type Ramp } from './colours.ts';
import type { Point } from './frame.ts';
import { LayerCache } from './layer-cache.ts';

export type Paint = string | CanvasGradient;
export type Corner = readonly [number, number];
export type Random = (low: number, high: number) => number;

/** What every layer paints with: the canvas, the colours, where the light is, and seeded chance. */
export interface Scene {
  context: Context2D;
  ramp: Ramp;
  light: Point;
  random: Random;
}

/** Numbers that are the same for the same text, so that one picture always has the same bytes. */
export function seededRandom(seed: string): Random {
  let state = [...seed].reduce((hash, letter) => Math.imul(hash, 31) + letter.charCodeAt(0), 7);
  return (low, high) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return low + (state / 2 ** 32) * (high - low);
  };
}

function outlineOf(shape: string | Corner[]): Path2D {
  return new Path2D(typeof shape === 'string' ? shape : `M${shape.join('L')}`);
}

/** A shape is SVG path data or a list of corners. */
export function fill({ context }: Scene, shape: string | Corner[], paint: Paint): void {
  context.fillStyle = paint;
  context.fill(outlineOf(shape));
}

export function stroke({ context }: Scene, shape: string | Corner[], paint: Paint, width: number): void {
  context.strokeStyle = paint;
  context.lineWidth = width;
  context.stroke(outlineOf(shape));
}

export function block(scene: Scene, x: number, y: number, width: number, height: number, paint: Paint): void {
  scene.context.fillStyle = paint;
  scene.context.fillRect(x, y, width, height);
}

export function oval(scene: Scene, x: number, y: number, across: number, down: number, paint: Paint): void {
  const { context } = scene;
  context.fillStyle = paint;
  context.beginPath();
  context.ellipse(x, y, across, down, 0, 0, Math.PI * 2);
  context.fill();
}

function withStops(gradient: CanvasGradient, colours: string[]): CanvasGradient {
  for (const [index, colour] of colours.entries())
    gradient.addColorStop(index / (colours.length - 1), colour);
  return gradient;
}

/** A gradient of evenly spaced colours, as is `radial`. */
export function linear({ context }: Scene, from: Corner, to: Corner, colours: string[]): CanvasGradient {
  return withStops(context.createLinearGradient(...from, ...to), colours);
}

export function radial({ context }: Scene, { x, y }: Point, radius: number, colours: string[]): Paint {
  return withStops(context.createRadialGradient(x, y, 0, x, y, radius), colours);
}

/** Undoes whatever the job does to the transform, clip and blending. */
export function isolated({ context }: Scene, job: () => void): void {
  context.save();
  job();
  context.restore();
}

const GLOW_RADIUS = 128;
const GLOW = { x: -GLOW_RADIUS, y: -GLOW_RADIUS, width: GLOW_RADIUS * 2, height: GLOW_RADIUS * 2 };
const glows = new LayerCache({ megabytes: 2 });

/** Adds light to what is beneath. A `squash` under 1 lays it on the floor. */
export function glow(
  scene: Scene,
  at: Point,
  radius: number,
  colour: string,
  strength: number,
  squash = 1,
): void {
  const { context } = scene;
  const paint = (layer: Context2D): void => {
    const falloff = [1, 0.45, 0.14, 0].map((share) => fade(colour, share));
    layer.fillStyle = withStops(layer.createRadialGradient(0, 0, 0, 0, 0, GLOW_RADIUS), falloff);
    layer.fillRect(GLOW.x, GLOW.y, GLOW.width, GLOW.height);
  };
  isolated(scene, () => {
    context.globalCompositeOperation = 'screen';
    context.globalAlpha *= Math.min(1, strength);
    context.transform(radius / GLOW_RADIUS, 0, 0, (radius / GLOW_RADIUS) * squash, at.x, at.y);
    // Unsmoothed, a stretched copy costs half as much as the gradient, and is too soft to show its pixels.
    context.imageSmoothingEnabled = false;
    if (radius < GLOW_RADIUS) paint(context);
    else glows.draw(context, [colour], GLOW, paint);
  });
}

/** Open at the base, so that it can be stroked as a frame or filled as an opening. */
export function arch(
  x: number,
  base: number,
  half: number,
  height: number,
  style: 'round' | 'pointed',
): string {
  const top = base - height;
  if (style === 'round')
    return `M${x - half} ${base}V${top + half}a${half} ${half} 0 0 1 ${half * 2} 0V${base}`;
  const spring = top + half * 1.25;
  const shoulder = top + half * 0.4;
  return `M${x - half} ${base}V${spring}Q${x - half} ${shoulder} ${x} ${top}Q${x + half} ${shoulder} ${x + half} ${spring}V${base}`;
}

export function around({ x, y }: Point, angle: number, distance: number): Corner {
  return [x + Math.cos(angle) * distance, y + Math.sin(angle) * distance];
}

export function flames(scene: Scene, base: Point, half: number, height: number, colours: string[]): void {
  for (const [layer, colour] of colours.entries()) {
    const share = 1 - layer / (colours.length + 0.4);
    const width = Math.max(9, half / 7);
    for (let offset = -half * share; offset <= half * share; offset += width) {
      const tall = height * share * scene.random(0.6, 1) * (1 - 0.65 * (offset / half / share) ** 2);
      const sway = scene.random(-1.2, 1.2) * width;
      const up = `c${-width} ${-tall * 0.4} ${width * 1.6} ${-tall * 0.6} ${width + sway} ${-tall}`;
      const down = `c${width * 1.2} ${tall * 0.4} ${width * 2 - sway} ${tall * 0.7} ${width - sway} ${tall}`;
      fill(scene, `M${base.x + offset - width} ${base.y}${up}${down}`, colour);
    }
  }
}
