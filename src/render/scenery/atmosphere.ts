import type { Weather } from '../../game/pictures/schema.ts';
import { fade } from '../canvas/colours.ts';
import { FRAME, HEIGHT, WIDTH } from '../canvas/frame.ts';
import { LayerCache } from '../canvas/layer-cache.ts';
import { block, fill, glow, oval, radial, type Scene, stroke } from '../canvas/shapes.ts';

export function paintSky(scene: Scene): void {
  const { ramp, random } = scene;
  for (let star = 0; star < 60; star++) {
    const size = random(0.6, 1.5);
    oval(scene, random(0, WIDTH), random(0, 190), size, size, fade(ramp.core, random(0.2, 0.8)));
  }
  for (let cloud = 0; cloud < 6; cloud++) {
    glow(scene, { x: random(0, WIDTH), y: random(50, 200) }, random(120, 240), ramp.light, 0.4, 0.08);
  }
}

export function paintFog(scene: Scene, thickness: number): void {
  const { ramp, random } = scene;
  for (let x = 0; x <= WIDTH; x += 115) {
    glow(scene, { x, y: random(270, 345) }, random(140, 250), ramp.light, thickness * random(0.4, 0.8), 0.16);
  }
}

type Speck = (scene: Scene, x: number, y: number, size: number) => void;

const SPECKS: Record<Weather, [count: number, paint: Speck]> = {
  motes: [26, (scene, x, y, size) => glow(scene, { x, y }, size * 3, scene.ramp.core, 0.9)],
  rain: [
    110,
    (scene, x, y, size) =>
      stroke(scene, `M${x} ${y}l${-size * 2} ${size * 11}`, fade(scene.ramp.core, 0.3), 1),
  ],
  embers: [
    50,
    (scene, x, y, size) => stroke(scene, `M${x} ${y}l${size * 1.5} ${-size * 3}`, '#ffc063d0', size),
  ],
  snow: [110, (scene, x, y, size) => oval(scene, x, y, size, size, '#f4efe8a0')],
  bubbles: [
    26,
    (scene, x, y, size) =>
      stroke(scene, `M${x} ${y}a${size * 3} ${size * 3} 0 1 0 0 -0.1`, fade(scene.ramp.core, 0.45), 1.2),
  ],
  flies: [
    30,
    (scene, x, y, size) =>
      fill(scene, `M${x} ${y}l${-size * 2} -4l${size * 2} 1l${size * 2} -2l-2 8z`, scene.ramp.ink),
  ],
};

export function paintWeather(scene: Scene, weather: Weather): void {
  const [count, paint] = SPECKS[weather];
  for (let speck = 0; speck < count; speck++) {
    paint(scene, scene.random(0, WIDTH), scene.random(10, HEIGHT - 40), scene.random(0.8, 2.4));
  }
}

const vignettes = new LayerCache({ megabytes: 3 });

/** One near-black serves every palette, so that the layer is painted once. */
export function paintVignette(scene: Scene, colour = '#07060b'): void {
  vignettes.draw(scene.context, [colour], FRAME, (context) => {
    const layer = { ...scene, context };
    context.transform(1, 0, 0, 0.6, WIDTH / 2, HEIGHT / 2);
    const edge = [0, 0, 0, 0.25, 0.8].map((opacity) => fade(colour, opacity));
    block(layer, -WIDTH / 2, -HEIGHT, WIDTH, HEIGHT * 2, radial(layer, { x: 0, y: 0 }, 530, edge));
  });
}
