import type { Picture } from '../game/kernel/picture.ts';
import { drawPicture } from './draw.ts';

/** Runs in a worker thread: a scene takes long enough to paint that every other click would feel it. */
export default function draw(picture: Picture): Uint8Array {
  return drawPicture(picture);
}
