import { setImmediate } from 'node:timers/promises';
import type { Picture } from '../game/kernel/picture.ts';
import { drawPicture } from './draw.ts';

/** Runs in a worker thread: a scene takes long enough to paint that every other click would feel it. */
export default async function draw(picture: Picture): Promise<Uint8Array> {
  // Node frees native memory only as the event loop turns, which a stream of pictures would prevent.
  await setImmediate();
  return drawPicture(picture);
}
