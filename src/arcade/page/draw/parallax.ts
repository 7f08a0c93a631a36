import { fade } from '../../../render/canvas/colours.ts';
import { HEIGHT } from '../../../render/canvas/frame.ts';
import { glow, isolated, seededRandom } from '../../../render/canvas/shapes.ts';
import { SPAN } from '../../../render/platformer/backdrops.ts';
import { BACKDROP_LAYERS } from './backdrop-layers.ts';
import { centred, noise, type Painter, type Stamp, type View } from './view.ts';

/** How fast each layer passes, as a share of the level's speed. */
const SPEEDS = [0.06, 0.22, 0.45];
/** A strip is this much taller than the canvas, so that it can sink as the camera climbs. */
const SPARE = 0.1;
const STRIP = { x: 0, y: 0, width: SPAN, height: HEIGHT };
const MOTES = 10;

function stripOf(view: View, index: number, paint: Painter): Stamp {
  const width = Math.ceil((view.height * (1 + SPARE) * SPAN) / HEIGHT);
  // What hangs over one end is painted again at the other, so that the strip repeats with no seam.
  const repeated: Painter = (scene) => {
    for (const shift of [0, -SPAN, SPAN])
      isolated(scene, () => {
        scene.context.translate(shift, 0);
        paint({ ...scene, random: seededRandom(`layer ${index}`) });
      });
  };
  return view.stamp(`layer ${index}`, STRIP, repeated, width / SPAN);
}

/** `height` is how high the camera is in the level, from 0 to 1. */
export function drawBackdrop(view: View, height: number): void {
  for (const [index, paint] of BACKDROP_LAYERS[view.theme.backdrop].entries()) {
    const { image } = stripOf(view, index, paint);
    const speed = SPEEDS[index] ?? 0;
    const y = Math.round((view.height - image.height) * (1 - height * speed * 2));
    const passed = Math.round(view.left * view.tile * speed) + image.width;
    for (let x = -(passed % image.width); x < view.width; x += image.width)
      view.context.drawImage(image, x, y);
  }
}

/** Specks of light that drift up through the air. */
export function drawMotes(view: View, seconds: number): void {
  const mote = view.stamp('mote', centred(8), (scene) => {
    glow(scene, { x: 0, y: 0 }, 8, scene.ramp.light, 0.9);
    scene.context.fillStyle = fade(scene.ramp.core, 0.7);
    scene.context.fillRect(-1, -1, 2, 2);
  });
  const wrap = (value: number, size: number): number => ((value % size) + size) % size;
  for (let index = 0; index < MOTES; index++) {
    const x = noise(index, 1) * 99 + Math.sin(seconds * 0.7 + index) * 0.6 - view.left * 0.7;
    const y = noise(index, 2) * 99 - seconds * (0.2 + noise(index, 3) * 0.5) - view.top * 0.7;
    view.put(mote, view.left + wrap(x, view.columns), view.top + wrap(y, view.rows));
  }
}
