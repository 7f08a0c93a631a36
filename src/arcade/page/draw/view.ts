import { type Canvas, type Context2D, createCanvas } from '../../../render/canvas/backend.ts';
import type { Box } from '../../../render/canvas/frame.ts';
import { seededRandom } from '../../../render/canvas/shapes.ts';
import type { Theme, ThemedScene } from '../../../render/platformer/theme.ts';

/** Painters work in fiftieths of a tile. */
export const UNITS = 50;

/** Pixels that are painted once and copied each frame. `left` and `top` lead from its origin to its corner. */
export interface Stamp {
  image: Canvas;
  left: number;
  top: number;
}

export interface Stance {
  /** A negative width mirrors. */
  wide?: number;
  tall?: number;
  turn?: number;
  opacity?: number;
}

export type Painter = (scene: ThemedScene) => void;

/** A box around the origin, in a painter's units. */
export function centred(half: number): Box {
  return { x: -half, y: -half, width: half * 2, height: half * 2 };
}

/** The part of a level that a canvas of one size shows. Places are given in tiles. */
export class View {
  readonly context: Context2D;
  readonly theme: Theme;
  /** The level's top left corner on the canvas. It is whole pixels, so that tiles meet with no seam. */
  private x = 0;
  private y = 0;
  private isBoundless = false;
  private readonly stamps = new Map<string, Stamp>();

  /** `width`, `height` and `tile` are in pixels. */
  constructor(
    readonly scene: ThemedScene,
    readonly width: number,
    readonly height: number,
    readonly tile: number,
  ) {
    this.context = scene.context;
    this.theme = scene.theme;
  }

  get left(): number {
    return -this.x / this.tile;
  }

  get top(): number {
    return -this.y / this.tile;
  }

  get columns(): number {
    return this.width / this.tile;
  }

  get rows(): number {
    return this.height / this.tile;
  }

  moveTo(left: number, top: number): void {
    this.x = -Math.round(left * this.tile);
    this.y = -Math.round(top * this.tile);
  }

  /** Does a job as if the whole level were in sight. */
  everywhere(job: () => void): void {
    this.isBoundless = true;
    job();
    this.isBoundless = false;
  }

  shows(x: number, y: number, margin = 2): boolean {
    if (this.isBoundless) return true;
    const [across, down] = [x - this.left, y - this.top];
    return across > -margin && across < this.columns + margin && down > -margin && down < this.rows + margin;
  }

  /** `key` must hold all that `paint` depends on. */
  stamp(key: string, box: Box, paint: Painter, scale = this.tile / UNITS): Stamp {
    const known = this.stamps.get(key);
    if (known) return known;
    const [left, top] = [Math.round(box.x * scale), Math.round(box.y * scale)];
    const image = createCanvas(Math.round(box.width * scale) || 1, Math.round(box.height * scale) || 1);
    const context = image.getContext('2d');
    context.setTransform(scale, 0, 0, scale, -left, -top);
    context.lineCap = 'round';
    context.lineJoin = 'round';
    paint({ ...this.scene, context, random: seededRandom(key) });
    const stamp = { image, left, top };
    this.stamps.set(key, stamp);
    return stamp;
  }

  /** A stamp with a colour laid over it. */
  tinted(key: string, stamp: Stamp, tint: string): Stamp {
    if (!tint) return stamp;
    const { image, left: x, top: y } = stamp;
    const { width, height } = image;
    const paint: Painter = ({ context }) => {
      context.drawImage(image, x, y);
      context.globalCompositeOperation = 'source-atop';
      context.fillStyle = tint;
      context.fillRect(x, y, width, height);
    };
    return this.stamp(`${key} ${tint}`, { x, y, width, height }, paint, 1);
  }

  put({ image, left, top }: Stamp, x: number, y: number): void {
    const { tile } = this;
    this.context.drawImage(image, Math.round(x * tile) + this.x + left, Math.round(y * tile) + this.y + top);
  }

  /** Copies only the first so many tiles of a strip. */
  putTiles({ image, top }: Stamp, x: number, y: number, count: number): void {
    const { tile } = this;
    const [width, height] = [count * tile, image.height];
    this.context.drawImage(
      image,
      0,
      0,
      width,
      height,
      x * tile + this.x,
      y * tile + this.y + top,
      width,
      height,
    );
  }

  pose(stamp: Stamp, x: number, y: number, { wide = 1, tall = 1, turn = 0, opacity = 1 }: Stance): void {
    const { context, tile } = this;
    const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
    const [across, down] = [Math.round(x * tile) + this.x, Math.round(y * tile) + this.y];
    context.globalAlpha = opacity;
    context.setTransform(cos * wide, sin * wide, -sin * tall, cos * tall, across, down);
    context.drawImage(stamp.image, stamp.left, stamp.top);
    context.resetTransform();
    context.globalAlpha = 1;
  }

  fill(x: number, y: number, width: number, height: number, colour: string): void {
    const { context, tile } = this;
    context.fillStyle = colour;
    context.fillRect(x * tile + this.x, y * tile + this.y, width * tile, height * tile);
  }

  /** Covers the whole canvas. */
  tint(colour: string): void {
    this.context.fillStyle = colour;
    this.context.fillRect(0, 0, this.width, this.height);
  }

  /** A canvas puts off its painting until it is first copied. */
  finishStamps(): void {
    for (const { image } of this.stamps.values()) this.context.drawImage(image, 0, 0, 1, 1, 0, 0, 1, 1);
  }

  /** Frees the pixels now: Safari caps their total, and collects late. */
  release(): void {
    for (const { image } of this.stamps.values()) image.width = 0;
    this.stamps.clear();
  }
}

export function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(high, value));
}

/** A number from 0 to 1 that is always the same for one place. */
export function noise(x: number, y: number): number {
  const mixed = Math.imul(Math.imul(x + 71, 374761393) ^ Math.imul(y + 13, 668265263), 1274126177);
  return (Math.imul(mixed ^ (mixed >>> 15), 2246822519) >>> 0) / 2 ** 32;
}
