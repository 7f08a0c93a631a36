import type { PlatformerBackdrop } from '../../game/pictures/sprites.ts';
import { fade, mix } from '../canvas/colours.ts';
import { HEIGHT } from '../canvas/frame.ts';
import { round } from '../canvas/path-data.ts';
import { block, fill, glow, linear, oval, stroke } from '../canvas/shapes.ts';
import { drawIcon } from '../icons/icons.ts';
import { rounded, write } from './outlined-shapes.ts';
import type { ThemedScene } from './theme.ts';

/** Wide enough to slide behind the longest level. */
export const SPAN = 960;
/** The icons that backdrops draw of their own accord. */
export const SCENERY_ICONS = ['palm-tree', 'monstera-leaf'];
export const FESTIVE = ['#f87171', '#fbbf24', '#60a5fa', '#4ade80', '#f9fafb'];

export function across(step: number, job: (x: number, index: number) => void): void {
  for (let index = 0; index * step < SPAN; index++) job(index * step, index);
}

export function sky(scene: ThemedScene, ...colours: string[]): void {
  block(scene, 0, 0, SPAN, HEIGHT, linear(scene, [0, 0], [0, HEIGHT], colours));
}

export function icon(
  { context }: ThemedScene,
  name: string,
  x: number,
  base: number,
  size: number,
  colour: string,
): void {
  drawIcon(context, name, { x: x - size / 2, y: base - size, width: size, height: size }, colour);
}

export function hills(scene: ThemedScene, base: number, step: number, rise: number, colour: string): void {
  let ridge = `M0 ${HEIGHT}V${base}`;
  across(step, () => {
    ridge += `q${step / 2} ${-rise * scene.random(0.8, 2)} ${step} 0`;
  });
  fill(scene, `${ridge}V${HEIGHT}z`, colour);
}

export function clouds(scene: ThemedScene, colour: string): void {
  across(230, (left) => {
    const [x, y] = [left + scene.random(0, 90), scene.random(85, 170)];
    fill(scene, rounded(x, y, 120, 26, 13) + round(x + 42, y + 2, 22) + round(x + 76, y + 5, 17), colour);
  });
}

function jungle(scene: ThemedScene): void {
  const { shadow, mid, light, core } = scene.ramp;
  sky(scene, mid, light, core);
  glow(scene, { x: 430, y: 110 }, 240, '#fff7d0', 0.8);
  hills(scene, 290, 240, 80, mix(light, mid, 0.3));
  across(190, (x) => icon(scene, 'palm-tree', x + 40, 370, scene.random(170, 260), mix(light, mid, 0.6)));
  hills(scene, 355, 70, 28, mix(mid, light, 0.2));
  across(64, (x) => icon(scene, 'monstera-leaf', x, scene.random(62, 92), 84, mix(mid, shadow, 0.35)));
}

function volcano(scene: ThemedScene): void {
  const { shadow, mid, light } = scene.ramp;
  sky(scene, shadow, mid, light);
  glow(scene, { x: 430, y: 150 }, 230, light, 0.75);
  fill(scene, 'M130 400Q330 290 390 160l25 8l20-8l35 4Q530 290 760 400z', mix(mid, shadow, 0.5));
  fill(scene, 'M390 160l25 8l20-8l35 4l16 36l-20-16l-6 66l-18-58l-16 24l-10-26l-34 40z', fade(light, 0.6));
  across(80, (x) => {
    fill(scene, `M${x - 20} 400l55 ${-scene.random(50, 130)}l60 140z`, mix(mid, shadow, 0.3));
    fill(scene, `M${x} 0l35 ${scene.random(60, 125)}l35-130z`, mix(shadow, '#000000', 0.25));
  });
  across(28, (x) => oval(scene, x, scene.random(60, 340), 1.4, 2.2, fade(light, 0.7)));
}

function sea(scene: ThemedScene): void {
  const { mid, light, core } = scene.ramp;
  sky(scene, mid, light, core, core);
  glow(scene, { x: 520, y: 150 }, 170, '#fff0b0', 0.8);
  oval(scene, 520, 150, 34, 34, '#fff8d8');
  clouds(scene, '#ffffff90');
  block(scene, 0, 262, SPAN, 140, linear(scene, [0, 262], [0, 400], [mix(light, mid, 0.3), light]));
  across(36, (x) => stroke(scene, `M${x} ${scene.random(272, 350)}q8 5 16 0q8 5 16 0`, fade(core, 0.6), 2));
}

function bunting(scene: ThemedScene): void {
  const { mid, light, core } = scene.ramp;
  sky(scene, light, core);
  across(96, (x) => block(scene, x, 0, 48, HEIGHT, fade(mid, 0.14)));
  across(240, (x) => {
    stroke(scene, `M${x} 44q120 70 240 0`, fade(mid, 0.7), 2);
    for (const [index, colour] of FESTIVE.entries()) {
      const along = (index + 0.5) / FESTIVE.length;
      fill(scene, `M${x + along * 240 - 14} ${44 + 140 * along * (1 - along)}h28l-14 28z`, fade(colour, 0.6));
    }
  });
}

function chalkboard(scene: ThemedScene): void {
  const { shadow, mid, light } = scene.ramp;
  sky(scene, shadow, mid, mid);
  across(200, (x) => oval(scene, x, scene.random(90, 300), 130, 36, fade(light, 0.04)));
  const sums = ['a² + b² = c²', 'f(x) = ?', '1 + 1 = 10', 'x > 0', 'E = mc²', 'Q.E.D.'];
  const chalk = { colour: fade(light, 0.26), outline: '#00000000' };
  across(160, (x, index) => write(scene, sums[index] ?? '', [x + 90, 115 + (index % 3) * 42], 28, chalk));
  stroke(
    scene,
    'M60 290h120l-120-90zM560 290h150M570 300v-90M570 280q30-110 60-30t70-30',
    fade(light, 0.2),
    3,
  );
}

function notebook(scene: ThemedScene): void {
  const { mid, light, core } = scene.ramp;
  sky(scene, core, light);
  for (let y = 17.5; y < HEIGHT; y += 22.5) block(scene, 0, y, SPAN, 1.4, fade(mid, 0.3));
  block(scene, 92, 0, 2, HEIGHT, '#ef444470');
  for (let y = 80; y < HEIGHT; y += 90) oval(scene, 44, y, 11, 11, fade(mid, 0.25));
  stroke(scene, round(590, 130, 44), '#a8703030', 7);
}

function library(scene: ThemedScene): void {
  const { shadow, mid, light } = scene.ramp;
  sky(scene, shadow, mix(shadow, mid, 0.5));
  for (let y = 100; y < HEIGHT + 60; y += 76) {
    across(20, (x) => {
      const spine = FESTIVE[Math.floor(scene.random(0, 4))] ?? light;
      block(scene, x, y, 18, -scene.random(38, 60), mix(mix(shadow, mid, 0.6), spine, 0.11));
    });
    block(scene, 0, y, SPAN, 7, mix(shadow, mid, 0.7));
  }
  across(240, (x) => block(scene, x - 8, 0, 16, HEIGHT, mix(shadow, mid, 0.7)));
  glow(scene, { x: 400, y: 150 }, 340, light, 0.4);
}

function lab(scene: ThemedScene): void {
  const { mid, light, core } = scene.ramp;
  sky(scene, light, core, light);
  across(60, (x) => block(scene, x, 0, 1.5, HEIGHT, fade(mid, 0.16)));
  for (let y = 10; y < HEIGHT; y += 60) block(scene, 0, y, SPAN, 1.5, fade(mid, 0.16));
  stroke(scene, 'M0 72h250v46h200v-46h230v70h280', mix(light, mid, 0.35), 13);
  across(45, (x) => stroke(scene, round(x, scene.random(130, 300), scene.random(3, 8)), fade(mid, 0.25), 2));
}

function dorm(scene: ThemedScene): void {
  const { ink, shadow, mid, light, core } = scene.ramp;
  sky(scene, shadow, mid);
  across(380, (left, index) => {
    const x = left + 110;
    block(scene, x, 80, 190, 150, mix(shadow, ink, 0.5));
    for (let star = 0; star < 14; star++)
      oval(scene, x + scene.random(6, 184), scene.random(86, 200), 1.2, 1.2, core);
    if (index === 0) fill(scene, `M${x + 140} 98a22 22 0 1 0 20 32a20 20 0 0 1-20-32z`, core);
    fill(scene, `M${x} 230v-30h30v-18h26v30h30v-22h40v14h30v-26h34v52z`, mix(shadow, mid, 0.4));
    stroke(scene, `M${x} 80h190v150h-190zm95 0v150m-95-75h190`, mix(mid, light, 0.25), 6);
  });
  across(32, (x, index) =>
    oval(scene, x, 52 + Math.abs(Math.sin(x / 75)) * 18, 3, 4, fade(FESTIVE[index % 5] ?? core, 0.7)),
  );
  glow(scene, { x: 400, y: 300 }, 230, light, 0.35);
}

function campus(scene: ThemedScene): void {
  const { mid, light, core } = scene.ramp;
  sky(scene, mid, light, core);
  glow(scene, { x: 400, y: 230 }, 300, core, 0.7);
  clouds(scene, fade(core, 0.35));
  const stone = mix(light, mid, 0.5);
  fill(
    scene,
    'M120 400V235h170v-25l70-28a40 46 0 0 1 37-52v-22h6v22a40 46 0 0 1 37 52l70 28v25h170V400z',
    stone,
  );
  for (let x = 140; x < 670; x += 36) {
    const isPorch = x > 290 && x < 500;
    block(scene, x, isPorch ? 222 : 256, 14, isPorch ? 150 : 30, fade(core, 0.35));
  }
  hills(scene, 365, 80, 26, mix(light, mid, 0.75));
}

export const BACKDROPS: Record<PlatformerBackdrop, (scene: ThemedScene) => void> = {
  jungle,
  volcano,
  sea,
  bunting,
  chalkboard,
  notebook,
  library,
  lab,
  dorm,
  campus,
};

export function paintBackdrop(scene: ThemedScene): void {
  const { theme, ramp } = scene;
  const isDark = ['chalkboard', 'library', 'dorm', 'volcano'].includes(theme.backdrop);
  const tint = isDark ? fade(ramp.light, 0.2) : fade(ramp.mid, 0.32);
  BACKDROPS[theme.backdrop](scene);
  for (const [index, prop] of theme.props.entries()) {
    const x = ((index + 0.5) * 780) / theme.props.length + scene.random(-30, 30);
    icon(
      scene,
      prop,
      x,
      theme.backdrop === 'sea' ? 272 : scene.random(270, 330),
      scene.random(95, 130),
      tint,
    );
  }
}
