import { AMBER, fade } from '../../canvas/colours.ts';
import { block, fill, type Scene, stroke } from '../../canvas/shapes.ts';
import { floor, project, walls } from './chamber.ts';

function beamedRoom(scene: Scene): void {
  const { ramp } = scene;
  walls(scene, { width: 44, height: 225, isStaggered: false });
  floor(scene, 'boards');
  fill(
    scene,
    [project(-1, 225, 1), project(1, 225, 1), project(1, 225, 2), project(-1, 225, 2)],
    ramp.shadow,
  );
  for (let across = -1; across <= 1; across += 0.4)
    stroke(scene, [project(across, 222, 1), project(across, 222, 2)], ramp.ink, 11);
  stroke(
    scene,
    [project(-1, 62, 2), project(-1, 62, 1), project(1, 62, 1), project(1, 62, 2)],
    fade(ramp.ink, 0.55),
    5,
  );
}

export function parlour(scene: Scene): void {
  const { ramp, random } = scene;
  beamedRoom(scene);
  for (const x of [random(195, 215), random(535, 560)]) {
    block(scene, x, 120, 44, 56, ramp.shadow);
    block(scene, x + 5, 125, 34, 46, fade(ramp.light, 0.4));
  }
}

export function shop(scene: Scene): void {
  const { ramp, random } = scene;
  beamedRoom(scene);
  for (const y of [125, 172, 219]) {
    block(scene, 180, y, 440, 5, ramp.ink);
    for (let x = 188; x < 596; x += random(22, 36)) {
      const tall = random(12, 26);
      const glass = random(0, 1) < 0.3 ? fade(AMBER, 0.7) : fade(ramp.shadow, 0.85);
      fill(scene, `M${x} ${y}v${-tall}l5 -4v-7h6v7l5 4v${tall}`, glass);
    }
  }
}
