import { createCanvas, type SKRSContext2D } from '@napi-rs/canvas';
import type { Picture } from '../game/kernel/picture.ts';
import { paintBattle } from './battle.ts';
import { HEIGHT, WIDTH } from './frame.ts';
import { paintMap } from './map.ts';
import { paintStage } from './platformer/level.ts';
import { paintTableau } from './platformer/tableau.ts';
import { paintDefeat, paintRoom } from './room.ts';
import { paintStandoff } from './standoff.ts';
import { paintVista } from './vista.ts';

export const MAX_PICTURE_BYTES = 60_000;

/** Most pictures fit at the first; a busy level needs a later one. */
const JPEG_QUALITIES = [82, 70, 50, 25];

function paint(context: SKRSContext2D, picture: Picture): void {
  if (picture.kind === 'room') paintRoom(context, picture);
  else if (picture.kind === 'vista') paintVista(context, picture);
  else if (picture.kind === 'standoff') paintStandoff(context, picture);
  else if (picture.kind === 'battle') paintBattle(context, picture);
  else if (picture.kind === 'defeat') paintDefeat(context, picture);
  else if (picture.kind === 'stage') paintStage(context, picture);
  else if (picture.kind === 'tableau') paintTableau(context, picture);
  else paintMap(context, picture);
}

/** One for all pictures, because its megabyte is freed only when the garbage collector gets round to it. */
const canvas = createCanvas(WIDTH, HEIGHT);

/** A JPEG. The same picture always gives the same bytes. */
export function drawPicture(picture: Picture): Buffer {
  const context = canvas.getContext('2d');
  context.reset();
  paint(context, picture);
  for (const quality of JPEG_QUALITIES) {
    const jpeg = canvas.encodeSync('jpeg', quality);
    if (jpeg.length <= MAX_PICTURE_BYTES) return jpeg;
  }
  throw new Error(`A picture does not fit in ${MAX_PICTURE_BYTES} bytes: ${picture.alt}`);
}
