import type { Light } from '../../game/pictures/schema.ts';
import { fade, mix } from '../canvas/colours.ts';
import {
  arch,
  around,
  block,
  fill,
  flames,
  glow,
  linear,
  oval,
  radial,
  type Scene,
  stroke,
} from '../canvas/shapes.ts';

function beams(scene: Scene, top: number, half: number, slant: number): void {
  const { light, ramp, random } = scene;
  const paint = linear(scene, [0, top], [0, 370], [fade(ramp.core, 0.2), fade(ramp.light, 0.02)]);
  for (let beam = 0; beam < 6; beam++) {
    const [from, to] = [random(-1, 0.4) * half, random(0.3, 0.7) * half];
    const [x, landing] = [light.x + from, light.x + slant + from * 2.6];
    fill(scene, `M${x} ${top}h${to}L${landing + to * 2.6} 370H${landing}`, paint);
  }
  glow(scene, { x: light.x + slant, y: 345 }, 190, ramp.light, 0.6, 0.25);
}

function moon(scene: Scene): void {
  const { light, ramp, random } = scene;
  glow(scene, light, 170, ramp.light, 0.8);
  oval(scene, light.x, light.y, 54, 54, ramp.core);
  for (let crater = 0; crater < 8; crater++) {
    const size = random(4, 13);
    oval(scene, ...around(light, crater * 0.9, random(12, 38)), size, size, fade(ramp.light, 0.25));
  }
}

function sun(scene: Scene): void {
  const { light, ramp } = scene;
  const paint = radial(scene, light, 520, [fade(ramp.core, 0.55), fade(ramp.light, 0)]);
  for (let angle = 0; angle < 6.2; angle += Math.PI / 11) {
    fill(scene, [[light.x, light.y], around(light, angle, 600), around(light, angle + 0.13, 600)], paint);
  }
  glow(scene, light, 240, ramp.core, 1);
  oval(scene, light.x, light.y, 52, 52, '#fffdf0');
}

function lancet(scene: Scene): void {
  const { light, ramp } = scene;
  const [base, shape] = [light.y + 70, `${arch(light.x, light.y + 70, 42, 150, 'pointed')}z`];
  fill(scene, shape, linear(scene, [0, base - 150], [0, base], [ramp.core, ramp.light]));
  stroke(scene, `M${light.x - 14} ${base}v-138m28 0v138m28 -32h-84m0 -32h84m0 -32h-84`, ramp.shadow, 3);
  stroke(scene, shape, ramp.shadow, 8);
  glow(scene, light, 150, ramp.light, 0.5);
  beams(scene, light.y, 40, light.x < 400 ? 130 : -130);
}

function rose(scene: Scene): void {
  const { light, ramp } = scene;
  oval(scene, light.x, light.y, 60, 60, ramp.shadow);
  for (let petal = 0; petal < 12; petal++) {
    const at = (turn: number, distance: number): string =>
      `${around(light, ((petal + turn) * Math.PI) / 6, distance)}`;
    fill(
      scene,
      `M${at(0, 15)}Q${at(-0.75, 48)} ${at(0, 55)}Q${at(0.75, 48)} ${at(0, 15)}`,
      petal % 2 ? ramp.core : ramp.light,
    );
  }
  oval(scene, light.x, light.y, 11, 11, ramp.core);
  glow(scene, light, 150, ramp.light, 0.55);
  beams(scene, light.y, 45, light.x > 450 ? -90 : 140);
}

function fire(scene: Scene): void {
  const { light, ramp } = scene;
  glow(scene, light, 260, '#ff9a3c', 0.75);
  flames(scene, { x: light.x, y: 290 }, 85, 190, [mix(ramp.light, '#f0501a', 0.7), '#ffab3d', '#fff0b8']);
  glow(scene, { x: light.x, y: 305 }, 260, '#ffab3d', 0.7, 0.3);
}

function pool(scene: Scene): void {
  const { light, ramp } = scene;
  glow(scene, { x: light.x, y: 250 }, 190, ramp.light, 0.6, 1.3);
  glow(scene, { x: light.x, y: 335 }, 260, ramp.core, 1, 0.24);
  for (const radius of [70, 110, 155]) {
    const ring = `M${light.x - radius} 335a${radius} ${radius / 5} 0 1 0 0 -0.1`;
    stroke(scene, ring, fade(ramp.core, 0.8 - radius / 280), 2);
  }
}

function lamps(scene: Scene): void {
  const { light, ramp, random } = scene;
  for (const offset of [-240, -110, 0, 120]) {
    const [x, y] = [light.x + (light.x < 400 ? -offset : offset), random(95, 135)];
    glow(scene, { x, y }, 95, ramp.light, 0.85);
    block(scene, x - 1, 0, 2, y - 20, ramp.ink);
    fill(scene, `M${x - 13} ${y - 13}h26l-5 30h-16`, ramp.core);
    fill(
      scene,
      `M${x - 18} ${y - 12}l18 -15l18 15M${x - 11} ${y + 16}h22l-11 9M${x - 1} ${y - 13}h2v30h-2`,
      ramp.ink,
    );
  }
}

function chandelier(scene: Scene): void {
  const { light, ramp } = scene;
  glow(scene, light, 200, ramp.light, 0.85, 0.8);
  stroke(scene, `M${light.x} 0V${light.y + 48}`, ramp.ink, 4);
  for (const reach of [-88, -58, -28, 28, 58, 88]) {
    const [x, y] = [light.x + reach, light.y - 14 + Math.abs(reach) / 5];
    stroke(scene, `M${light.x} ${light.y + 24}Q${x} ${light.y + 62} ${x} ${y}m-7 12h14`, ramp.ink, 3.5);
    glow(scene, { x, y: y - 8 }, 26, ramp.core, 1);
    oval(scene, x, y - 8, 3.5, 8, '#ffffff');
    fill(scene, `M${x} ${y + 34}l4 9l-4 11l-4 -11`, ramp.core);
  }
}

function dusk(scene: Scene): void {
  const { light, ramp } = scene;
  glow(scene, light, 420, ramp.light, 0.9, 0.4);
  glow(scene, light, 150, ramp.core, 1);
  oval(scene, light.x, light.y, 36, 36, '#fffdf0');
}

function sash(scene: Scene): void {
  const { light, ramp } = scene;
  const [x, y] = [light.x - 45, light.y - 65];
  block(scene, x, y, 90, 128, linear(scene, [0, y], [0, y + 128], [ramp.core, ramp.light]));
  stroke(scene, `M${x + 30} ${y}v128m30 0v-128m30 32h-90m0 32h90m0 32h-90`, ramp.shadow, 3);
  stroke(scene, `M${x} ${y}h90v128h-90zm-10 130h110`, ramp.shadow, 7);
  glow(scene, light, 150, ramp.light, 0.5);
  beams(scene, light.y, 40, light.x < 400 ? 130 : -130);
}

function hearth(scene: Scene): void {
  const { light, ramp } = scene;
  block(scene, light.x - 62, 0, 124, 190, mix(ramp.shadow, ramp.mid, 0.45));
  block(scene, light.x - 76, 184, 152, 104, ramp.shadow);
  block(scene, light.x - 86, 176, 172, 9, ramp.ink);
  block(scene, light.x - 54, 204, 108, 84, ramp.ink);
  flames(scene, { x: light.x, y: 288 }, 34, 76, ['#f0501a', '#ffab3d', '#fff0b8']);
  glow(scene, light, 220, '#ff9a3c', 0.75);
  glow(scene, { x: light.x, y: 315 }, 240, '#ffab3d', 0.7, 0.3);
}

/** `y` is the height at which each kind of light shines. */
export const LIGHTS: Record<Light, { y: number; paint(scene: Scene): void }> = {
  moon: { y: 110, paint: moon },
  sun: { y: 190, paint: sun },
  dusk: { y: 196, paint: dusk },
  sash: { y: 150, paint: sash },
  hearth: { y: 250, paint: hearth },
  window: { y: 135, paint: lancet },
  rose: { y: 108, paint: rose },
  shaft: {
    y: 150,
    paint: (scene) => {
      beams(scene, 0, 50, 0);
      beams(scene, 0, 36, 20);
    },
  },
  fire: { y: 230, paint: fire },
  pool: { y: 280, paint: pool },
  lamps: { y: 150, paint: lamps },
  chandelier: { y: 92, paint: chandelier },
  glow: { y: 220, paint: (scene) => glow(scene, scene.light, 250, scene.ramp.core, 0.8) },
};
