import type { Weather } from '../game/content/schema/art.ts';
import { type Brush, block, fill, glow, isolated, oval, radiate, stroke } from './brush.ts';
import { fade } from './colours.ts';
import { HEIGHT, WIDTH } from './frame.ts';

export function paintSky(brush: Brush): void {
  const { ramp, between } = brush;
  for (let star = 0; star < 60; star++) {
    const size = between(0.6, 1.5);
    oval(brush, between(0, WIDTH), between(0, 190), size, size, fade(ramp.core, between(0.2, 0.8)));
  }
  for (let cloud = 0; cloud < 6; cloud++) {
    glow(brush, { x: between(0, WIDTH), y: between(50, 200) }, between(120, 240), ramp.light, 0.4, 0.08);
  }
}

export function paintFog(brush: Brush, thickness: number): void {
  const { ramp, between } = brush;
  for (let x = 0; x <= WIDTH; x += 115) {
    glow(
      brush,
      { x, y: between(270, 345) },
      between(140, 250),
      ramp.light,
      thickness * between(0.4, 0.8),
      0.16,
    );
  }
}

type Speck = (brush: Brush, x: number, y: number, size: number) => void;

const SPECKS: Record<Weather, [count: number, paint: Speck]> = {
  motes: [26, (brush, x, y, size) => glow(brush, { x, y }, size * 3, brush.ramp.core, 0.9)],
  rain: [
    110,
    (brush, x, y, size) =>
      stroke(brush, `M${x} ${y}l${-size * 2} ${size * 11}`, fade(brush.ramp.core, 0.3), 1),
  ],
  embers: [
    50,
    (brush, x, y, size) => stroke(brush, `M${x} ${y}l${size * 1.5} ${-size * 3}`, '#ffc063d0', size),
  ],
  snow: [110, (brush, x, y, size) => oval(brush, x, y, size, size, '#f4efe8a0')],
  bubbles: [
    26,
    (brush, x, y, size) =>
      stroke(brush, `M${x} ${y}a${size * 3} ${size * 3} 0 1 0 0 -0.1`, fade(brush.ramp.core, 0.45), 1.2),
  ],
  flies: [
    30,
    (brush, x, y, size) =>
      fill(brush, `M${x} ${y}l${-size * 2} -4l${size * 2} 1l${size * 2} -2l-2 8z`, brush.ramp.ink),
  ],
};

export function paintWeather(brush: Brush, weather: Weather): void {
  const [count, paint] = SPECKS[weather];
  for (let speck = 0; speck < count; speck++) {
    paint(brush, brush.between(0, WIDTH), brush.between(10, HEIGHT - 40), brush.between(0.8, 2.4));
  }
}

export function paintVignette(brush: Brush, colour = brush.ramp.ink): void {
  isolated(brush, () => {
    brush.context.transform(1, 0, 0, 0.6, WIDTH / 2, HEIGHT / 2);
    const edge = [0, 0, 0, 0.25, 0.8].map((opacity) => fade(colour, opacity));
    block(brush, -WIDTH / 2, -HEIGHT, WIDTH, HEIGHT * 2, radiate(brush, { x: 0, y: 0 }, 530, edge));
  });
}
