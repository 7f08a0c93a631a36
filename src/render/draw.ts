import { createCanvas } from '@napi-rs/canvas';
import type { Picture } from '../game/kernel/picture.ts';
import { HEIGHT, WIDTH } from './canvas/frame.ts';
import { PAINTERS, type Painter } from './painters.ts';

export const MAX_PICTURE_BYTES = 60_000;

/** Encoding costs more than painting, so a kind that seldom fits at the usual quality begins lower. */
const FIRST_QUALITY: Partial<Record<Picture['kind'], number>> = { stage: 75 };
const USUAL_QUALITY = 82;
const LOWER_QUALITIES = [68, 50, 25];

/** One for all pictures, because its megabyte is freed only when the garbage collector gets round to it. */
const canvas = createCanvas(WIDTH, HEIGHT);

/** A JPEG. The same picture always gives the same bytes. */
export function drawPicture(picture: Picture): Buffer {
  const context = canvas.getContext('2d');
  context.reset();
  (PAINTERS[picture.kind] as Painter<Picture>)(context, picture);
  for (const quality of [FIRST_QUALITY[picture.kind] ?? USUAL_QUALITY, ...LOWER_QUALITIES]) {
    const jpeg = canvas.encodeSync('jpeg', quality);
    if (jpeg.length <= MAX_PICTURE_BYTES) return jpeg;
  }
  throw new Error(`A picture does not fit in ${MAX_PICTURE_BYTES} bytes: ${picture.alt}`);
}
