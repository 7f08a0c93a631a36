import { createCanvas } from '@napi-rs/canvas';
import type { Picture } from '../game/kernel/picture.ts';
import { HEIGHT, WIDTH } from './frame.ts';
import { paintMap } from './map.ts';

export const MAX_PICTURE_BYTES = 60_000;

export function drawPicture(picture: Picture): Buffer {
  const canvas = createCanvas(WIDTH, HEIGHT);
  if (picture.kind === 'map') paintMap(canvas.getContext('2d'), picture);
  return canvas.encodeSync('jpeg', 78);
}
