import { type Brush, block, fill, stroke } from '../brush.ts';
import { AMBER, fade } from '../colours.ts';
import { floor, project, walls } from './chamber.ts';

function beamedRoom(brush: Brush): void {
  const { ramp } = brush;
  walls(brush, { width: 44, height: 225, isStaggered: false });
  floor(brush, 'boards');
  fill(
    brush,
    [project(-1, 225, 1), project(1, 225, 1), project(1, 225, 2), project(-1, 225, 2)],
    ramp.shadow,
  );
  for (let across = -1; across <= 1; across += 0.4)
    stroke(brush, [project(across, 222, 1), project(across, 222, 2)], ramp.ink, 11);
  stroke(
    brush,
    [project(-1, 62, 2), project(-1, 62, 1), project(1, 62, 1), project(1, 62, 2)],
    fade(ramp.ink, 0.55),
    5,
  );
}

export function parlour(brush: Brush): void {
  const { ramp, between } = brush;
  beamedRoom(brush);
  for (const x of [between(195, 215), between(535, 560)]) {
    block(brush, x, 120, 44, 56, ramp.shadow);
    block(brush, x + 5, 125, 34, 46, fade(ramp.light, 0.4));
  }
}

export function shop(brush: Brush): void {
  const { ramp, between } = brush;
  beamedRoom(brush);
  for (const y of [125, 172, 219]) {
    block(brush, 180, y, 440, 5, ramp.ink);
    for (let x = 188; x < 596; x += between(22, 36)) {
      const tall = between(12, 26);
      const glass = between(0, 1) < 0.3 ? fade(AMBER, 0.7) : fade(ramp.shadow, 0.85);
      fill(brush, `M${x} ${y}v${-tall}l5 -4v-7h6v7l5 4v${tall}`, glass);
    }
  }
}
