import type { Sprite } from '../../game/pictures/sprites.ts';
import { mix } from '../canvas/colours.ts';
import { type Corner, linear, type Scene } from '../canvas/shapes.ts';
import { iconNamed, loopsOf } from '../icons/icons.ts';
import { paintCharacter } from './characters.ts';
import { cached, placed } from './outlined-shapes.ts';
import { paintPaper } from './papers.ts';
import { GOLD, INK, WHITE } from './theme.ts';

export interface Pose {
  facesLeft?: boolean;
  isArmed?: boolean;
  /** How complete a paper is, from 0 to 1. */
  progress?: number;
}

/** Larger ones appear only in cutscenes, which are drawn once. */
const LARGEST_CACHED = 110;

/** An icon as a sticker: a pale rim for dark backdrops, and a dark one inside it for light. */
function paintSticker(scene: Scene, icon: string, { colour = GOLD, inner }: Sprite, size: number): void {
  const { context } = scene;
  const { path, bounds } = iconNamed(icon);
  const scale = 100 / Math.max(bounds.width, bounds.height);
  const pixel = 100 / size / scale;
  const edge = (2.2 + size / 50) * pixel;
  context.scale(scale, scale);
  context.translate(-bounds.x - bounds.width / 2, -bounds.y - bounds.height);
  for (const [paint, width] of [
    [WHITE, edge + 2.6 * pixel],
    [INK, edge],
  ] as const) {
    context.strokeStyle = paint;
    context.lineWidth = width;
    context.stroke(path);
  }
  if (inner) {
    context.fillStyle = inner;
    for (const loop of loopsOf(icon)) context.fill(loop);
  }
  const tones = [mix(colour, '#ffffff', 0.3), colour, mix(colour, INK, 0.15)];
  context.fillStyle = linear(scene, [0, bounds.y], [0, bounds.y + bounds.height], tones);
  context.fill(path);
}

/** `size` is its longer side. */
export function paintSprite(scene: Scene, sprite: Sprite, foot: Corner, size: number, pose: Pose = {}): void {
  const { icon, doll, paper, colour = '#3b82f6' } = sprite;
  const isMirrored = !paper && Boolean(pose.facesLeft) !== Boolean(sprite.flip);
  const { isArmed = false, progress = 0 } = pose;
  const paint = (layer: Scene): void =>
    placed(layer, [0, 0], (isMirrored ? -size : size) / 100, () => {
      if (doll) paintCharacter(layer, doll, colour, isArmed);
      if (paper) paintPaper(layer, paper, colour, progress);
      if (icon) paintSticker(layer, icon, sprite, size);
    });
  const [half, margin] = [Math.ceil(size * 0.7) + 4, Math.ceil(size * 0.15) + 4];
  const box = { x: -half, y: margin - half * 2, width: half * 2, height: half * 2 };
  placed(scene, [Math.round(foot[0]), Math.round(foot[1])], 1, () => {
    if (size > LARGEST_CACHED) paint(scene);
    else cached(scene, ['sprite', sprite, size, isMirrored, isArmed, paper && progress], box, paint);
  });
}
