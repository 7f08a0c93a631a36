import type { Light } from '../game/content/schema/art.ts';
import {
  arch,
  around,
  type Brush,
  blend,
  block,
  fill,
  flames,
  glow,
  oval,
  radiate,
  stroke,
} from './brush.ts';
import { fade, mix } from './colours.ts';

function beams(brush: Brush, top: number, half: number, slant: number): void {
  const { light, ramp, between } = brush;
  const paint = blend(brush, [0, top], [0, 370], [fade(ramp.core, 0.2), fade(ramp.light, 0.02)]);
  for (let beam = 0; beam < 6; beam++) {
    const [from, to] = [between(-1, 0.4) * half, between(0.3, 0.7) * half];
    const [x, landing] = [light.x + from, light.x + slant + from * 2.6];
    fill(
      brush,
      [
        [x, top],
        [x + to, top],
        [landing + to * 2.6, 370],
        [landing, 370],
      ],
      paint,
    );
  }
  glow(brush, { x: light.x + slant, y: 345 }, 190, ramp.light, 0.6, 0.25);
}

function moon(brush: Brush): void {
  const { light, ramp, between } = brush;
  glow(brush, light, 170, ramp.light, 0.8);
  oval(brush, light.x, light.y, 54, 54, ramp.core);
  for (let crater = 0; crater < 8; crater++) {
    const size = between(4, 13);
    oval(brush, ...around(light, crater * 0.9, between(12, 38)), size, size, fade(ramp.light, 0.25));
  }
}

function sun(brush: Brush): void {
  const { light, ramp } = brush;
  const paint = radiate(brush, light, 520, [fade(ramp.core, 0.55), fade(ramp.light, 0)]);
  for (let angle = 0; angle < 6.2; angle += Math.PI / 11) {
    fill(brush, [[light.x, light.y], around(light, angle, 600), around(light, angle + 0.13, 600)], paint);
  }
  glow(brush, light, 240, ramp.core, 1);
  oval(brush, light.x, light.y, 52, 52, '#fffdf0');
}

function lancet(brush: Brush): void {
  const { light, ramp } = brush;
  const [base, shape] = [light.y + 70, `${arch(light.x, light.y + 70, 42, 150, 'pointed')}z`];
  fill(brush, shape, blend(brush, [0, base - 150], [0, base], [ramp.core, ramp.light]));
  stroke(brush, `M${light.x - 14} ${base}v-138m28 0v138m28 -32h-84m0 -32h84m0 -32h-84`, ramp.shadow, 3);
  stroke(brush, shape, ramp.shadow, 8);
  glow(brush, light, 150, ramp.light, 0.5);
  beams(brush, light.y, 40, light.x < 400 ? 130 : -130);
}

function rose(brush: Brush): void {
  const { light, ramp } = brush;
  oval(brush, light.x, light.y, 60, 60, ramp.shadow);
  for (let petal = 0; petal < 12; petal++) {
    const at = (turn: number, distance: number): string =>
      `${around(light, ((petal + turn) * Math.PI) / 6, distance)}`;
    fill(
      brush,
      `M${at(0, 15)}Q${at(-0.75, 48)} ${at(0, 55)}Q${at(0.75, 48)} ${at(0, 15)}`,
      petal % 2 ? ramp.core : ramp.light,
    );
  }
  oval(brush, light.x, light.y, 11, 11, ramp.core);
  glow(brush, light, 150, ramp.light, 0.55);
  beams(brush, light.y, 45, light.x > 450 ? -90 : 140);
}

function fire(brush: Brush): void {
  const { light, ramp } = brush;
  glow(brush, light, 260, '#ff9a3c', 0.75);
  flames(brush, { x: light.x, y: 290 }, 85, 190, [mix(ramp.light, '#f0501a', 0.7), '#ffab3d', '#fff0b8']);
  glow(brush, { x: light.x, y: 305 }, 260, '#ffab3d', 0.7, 0.3);
}

function pool(brush: Brush): void {
  const { light, ramp } = brush;
  glow(brush, { x: light.x, y: 250 }, 190, ramp.light, 0.6, 1.3);
  glow(brush, { x: light.x, y: 335 }, 260, ramp.core, 1, 0.24);
  for (const radius of [70, 110, 155]) {
    const ring = `M${light.x - radius} 335a${radius} ${radius / 5} 0 1 0 0 -0.1`;
    stroke(brush, ring, fade(ramp.core, 0.8 - radius / 280), 2);
  }
}

function lamps(brush: Brush): void {
  const { light, ramp, between } = brush;
  for (const offset of [-240, -110, 0, 120]) {
    const [x, y] = [light.x + (light.x < 400 ? -offset : offset), between(95, 135)];
    glow(brush, { x, y }, 95, ramp.light, 0.85);
    block(brush, x - 1, 0, 2, y - 20, ramp.ink);
    fill(brush, `M${x - 13} ${y - 13}h26l-5 30h-16`, ramp.core);
    fill(
      brush,
      `M${x - 18} ${y - 12}l18 -15l18 15M${x - 11} ${y + 16}h22l-11 9M${x - 1} ${y - 13}h2v30h-2`,
      ramp.ink,
    );
  }
}

function chandelier(brush: Brush): void {
  const { light, ramp } = brush;
  glow(brush, light, 200, ramp.light, 0.85, 0.8);
  stroke(brush, `M${light.x} 0V${light.y + 48}`, ramp.ink, 4);
  for (const reach of [-88, -58, -28, 28, 58, 88]) {
    const [x, y] = [light.x + reach, light.y - 14 + Math.abs(reach) / 5];
    stroke(brush, `M${light.x} ${light.y + 24}Q${x} ${light.y + 62} ${x} ${y}m-7 12h14`, ramp.ink, 3.5);
    glow(brush, { x, y: y - 8 }, 26, ramp.core, 1);
    oval(brush, x, y - 8, 3.5, 8, '#ffffff');
    fill(brush, `M${x} ${y + 34}l4 9l-4 11l-4 -11`, ramp.core);
  }
}

function dusk(brush: Brush): void {
  const { light, ramp } = brush;
  glow(brush, light, 420, ramp.light, 0.9, 0.4);
  glow(brush, light, 150, ramp.core, 1);
  oval(brush, light.x, light.y, 36, 36, '#fffdf0');
}

function sash(brush: Brush): void {
  const { light, ramp } = brush;
  const [x, y] = [light.x - 45, light.y - 65];
  block(brush, x, y, 90, 128, blend(brush, [0, y], [0, y + 128], [ramp.core, ramp.light]));
  stroke(brush, `M${x + 30} ${y}v128m30 0v-128m30 32h-90m0 32h90m0 32h-90`, ramp.shadow, 3);
  stroke(brush, `M${x} ${y}h90v128h-90zm-10 130h110`, ramp.shadow, 7);
  glow(brush, light, 150, ramp.light, 0.5);
  beams(brush, light.y, 40, light.x < 400 ? 130 : -130);
}

function hearth(brush: Brush): void {
  const { light, ramp } = brush;
  block(brush, light.x - 62, 0, 124, 190, mix(ramp.shadow, ramp.mid, 0.45));
  block(brush, light.x - 76, 184, 152, 104, ramp.shadow);
  block(brush, light.x - 86, 176, 172, 9, ramp.ink);
  block(brush, light.x - 54, 204, 108, 84, ramp.ink);
  flames(brush, { x: light.x, y: 288 }, 34, 76, ['#f0501a', '#ffab3d', '#fff0b8']);
  glow(brush, light, 220, '#ff9a3c', 0.75);
  glow(brush, { x: light.x, y: 315 }, 240, '#ffab3d', 0.7, 0.3);
}

/** `y` is the height at which each kind of light shines. */
export const LIGHTS: Record<Light, { y: number; paint(brush: Brush): void }> = {
  moon: { y: 110, paint: moon },
  sun: { y: 190, paint: sun },
  dusk: { y: 196, paint: dusk },
  sash: { y: 150, paint: sash },
  hearth: { y: 250, paint: hearth },
  window: { y: 135, paint: lancet },
  rose: { y: 108, paint: rose },
  shaft: {
    y: 150,
    paint: (brush) => {
      beams(brush, 0, 50, 0);
      beams(brush, 0, 36, 20);
    },
  },
  fire: { y: 230, paint: fire },
  pool: { y: 280, paint: pool },
  lamps: { y: 150, paint: lamps },
  chandelier: { y: 92, paint: chandelier },
  glow: { y: 220, paint: (brush) => glow(brush, brush.light, 250, brush.ramp.core, 0.8) },
};
