import type { StageBackdrop } from '../../game/content/schema/stage-art.ts';
import { blend, block, fill, glow, isolated, oval, stroke } from '../brush.ts';
import { fade, mix } from '../colours.ts';
import { HEIGHT } from '../frame.ts';
import { drawIcon } from '../icons.ts';
import { round } from '../outlines.ts';
import { rounded, write } from './pen.ts';
import type { Easel } from './theme.ts';

/** Wide enough to slide behind the longest level. */
const SPAN = 960;
const FESTIVE = ['#f87171', '#fbbf24', '#60a5fa', '#4ade80', '#f9fafb'];

function across(step: number, job: (x: number, index: number) => void): void {
  for (let index = 0; index * step < SPAN; index++) job(index * step, index);
}

function sky(easel: Easel, ...colours: string[]): void {
  block(easel, 0, 0, SPAN, HEIGHT, blend(easel, [0, 0], [0, HEIGHT], colours));
}

function icon({ context }: Easel, name: string, x: number, base: number, size: number, colour: string): void {
  drawIcon(context, name, { x: x - size / 2, y: base - size, width: size, height: size }, colour);
}

function hills(easel: Easel, base: number, step: number, rise: number, colour: string): void {
  let ridge = `M0 ${HEIGHT}V${base}`;
  across(step, () => {
    ridge += `q${step / 2} ${-rise * easel.between(0.8, 2)} ${step} 0`;
  });
  fill(easel, `${ridge}V${HEIGHT}z`, colour);
}

function clouds(easel: Easel, colour: string): void {
  across(230, (left) => {
    const [x, y] = [left + easel.between(0, 90), easel.between(85, 170)];
    fill(easel, rounded(x, y, 120, 26, 13) + round(x + 42, y + 2, 22) + round(x + 76, y + 5, 17), colour);
  });
}

function jungle(easel: Easel): void {
  const { shadow, mid, light, core } = easel.ramp;
  sky(easel, mid, light, core);
  glow(easel, { x: 430, y: 110 }, 240, '#fff7d0', 0.8);
  hills(easel, 290, 240, 80, mix(light, mid, 0.3));
  across(190, (x) => icon(easel, 'palm-tree', x + 40, 370, easel.between(170, 260), mix(light, mid, 0.6)));
  hills(easel, 355, 70, 28, mix(mid, light, 0.2));
  across(64, (x) => icon(easel, 'monstera-leaf', x, easel.between(62, 92), 84, mix(mid, shadow, 0.35)));
}

function volcano(easel: Easel): void {
  const { shadow, mid, light } = easel.ramp;
  sky(easel, shadow, mid, light);
  glow(easel, { x: 430, y: 150 }, 230, light, 0.75);
  fill(easel, 'M130 400Q330 290 390 160l25 8l20-8l35 4Q530 290 760 400z', mix(mid, shadow, 0.5));
  fill(easel, 'M390 160l25 8l20-8l35 4l16 36l-20-16l-6 66l-18-58l-16 24l-10-26l-34 40z', fade(light, 0.6));
  across(80, (x) => {
    fill(easel, `M${x - 20} 400l55 ${-easel.between(50, 130)}l60 140z`, mix(mid, shadow, 0.3));
    fill(easel, `M${x} 0l35 ${easel.between(60, 125)}l35-130z`, mix(shadow, '#000000', 0.25));
  });
  across(28, (x) => oval(easel, x, easel.between(60, 340), 1.4, 2.2, fade(light, 0.7)));
}

function sea(easel: Easel): void {
  const { mid, light, core } = easel.ramp;
  sky(easel, mid, light, core, core);
  glow(easel, { x: 520, y: 150 }, 170, '#fff0b0', 0.8);
  oval(easel, 520, 150, 34, 34, '#fff8d8');
  clouds(easel, '#ffffff90');
  block(easel, 0, 262, SPAN, 140, blend(easel, [0, 262], [0, 400], [mix(light, mid, 0.3), light]));
  across(36, (x) => stroke(easel, `M${x} ${easel.between(272, 350)}q8 5 16 0q8 5 16 0`, fade(core, 0.6), 2));
}

function bunting(easel: Easel): void {
  const { mid, light, core } = easel.ramp;
  sky(easel, light, core);
  across(96, (x) => block(easel, x, 0, 48, HEIGHT, fade(mid, 0.14)));
  across(240, (x) => {
    stroke(easel, `M${x} 44q120 70 240 0`, fade(mid, 0.7), 2);
    for (const [index, colour] of FESTIVE.entries()) {
      const along = (index + 0.5) / FESTIVE.length;
      fill(easel, `M${x + along * 240 - 14} ${44 + 140 * along * (1 - along)}h28l-14 28z`, fade(colour, 0.6));
    }
  });
}

function chalkboard(easel: Easel): void {
  const { shadow, mid, light } = easel.ramp;
  sky(easel, shadow, mid, mid);
  across(200, (x) => oval(easel, x, easel.between(90, 300), 130, 36, fade(light, 0.04)));
  const sums = ['a² + b² = c²', 'f(x) = ?', '1 + 1 = 10', 'x > 0', 'E = mc²', 'Q.E.D.'];
  const chalk = { colour: fade(light, 0.26), outline: '#00000000' };
  across(160, (x, index) => write(easel, sums[index] ?? '', [x + 90, 115 + (index % 3) * 42], 28, chalk));
  stroke(
    easel,
    'M60 290h120l-120-90zM560 290h150M570 300v-90M570 280q30-110 60-30t70-30',
    fade(light, 0.2),
    3,
  );
}

function notebook(easel: Easel): void {
  const { mid, light, core } = easel.ramp;
  sky(easel, core, light);
  for (let y = 17.5; y < HEIGHT; y += 22.5) block(easel, 0, y, SPAN, 1.4, fade(mid, 0.3));
  block(easel, 92, 0, 2, HEIGHT, '#ef444470');
  for (let y = 80; y < HEIGHT; y += 90) oval(easel, 44, y, 11, 11, fade(mid, 0.25));
  stroke(easel, round(590, 130, 44), '#a8703030', 7);
}

function library(easel: Easel): void {
  const { shadow, mid, light } = easel.ramp;
  sky(easel, shadow, mix(shadow, mid, 0.5));
  for (let y = 100; y < HEIGHT + 60; y += 76) {
    across(20, (x) => {
      const spine = FESTIVE[Math.floor(easel.between(0, 4))] ?? light;
      block(easel, x, y, 18, -easel.between(38, 60), mix(mix(shadow, mid, 0.6), spine, 0.11));
    });
    block(easel, 0, y, SPAN, 7, mix(shadow, mid, 0.7));
  }
  across(240, (x) => block(easel, x - 8, 0, 16, HEIGHT, mix(shadow, mid, 0.7)));
  glow(easel, { x: 400, y: 150 }, 340, light, 0.4);
}

function lab(easel: Easel): void {
  const { mid, light, core } = easel.ramp;
  sky(easel, light, core, light);
  across(60, (x) => block(easel, x, 0, 1.5, HEIGHT, fade(mid, 0.16)));
  for (let y = 10; y < HEIGHT; y += 60) block(easel, 0, y, SPAN, 1.5, fade(mid, 0.16));
  stroke(easel, 'M0 72h250v46h200v-46h230v70h280', mix(light, mid, 0.35), 13);
  across(45, (x) =>
    stroke(easel, round(x, easel.between(130, 300), easel.between(3, 8)), fade(mid, 0.25), 2),
  );
}

function dorm(easel: Easel): void {
  const { ink, shadow, mid, light, core } = easel.ramp;
  sky(easel, shadow, mid);
  across(380, (left, index) => {
    const x = left + 110;
    block(easel, x, 80, 190, 150, mix(shadow, ink, 0.5));
    for (let star = 0; star < 14; star++)
      oval(easel, x + easel.between(6, 184), easel.between(86, 200), 1.2, 1.2, core);
    if (index === 0) fill(easel, `M${x + 140} 98a22 22 0 1 0 20 32a20 20 0 0 1-20-32z`, core);
    fill(easel, `M${x} 230v-30h30v-18h26v30h30v-22h40v14h30v-26h34v52z`, mix(shadow, mid, 0.4));
    stroke(easel, `M${x} 80h190v150h-190zm95 0v150m-95-75h190`, mix(mid, light, 0.25), 6);
  });
  across(32, (x, index) =>
    oval(easel, x, 52 + Math.abs(Math.sin(x / 75)) * 18, 3, 4, fade(FESTIVE[index % 5] ?? core, 0.7)),
  );
  glow(easel, { x: 400, y: 300 }, 230, light, 0.35);
}

function campus(easel: Easel): void {
  const { mid, light, core } = easel.ramp;
  sky(easel, mid, light, core);
  glow(easel, { x: 400, y: 230 }, 300, core, 0.7);
  clouds(easel, fade(core, 0.35));
  const stone = mix(light, mid, 0.5);
  fill(
    easel,
    'M120 400V235h170v-25l70-28a40 46 0 0 1 37-52v-22h6v22a40 46 0 0 1 37 52l70 28v25h170V400z',
    stone,
  );
  for (let x = 140; x < 670; x += 36) {
    const isPorch = x > 290 && x < 500;
    block(easel, x, isPorch ? 222 : 256, 14, isPorch ? 150 : 30, fade(core, 0.35));
  }
  hills(easel, 365, 80, 26, mix(light, mid, 0.75));
}

const BACKDROPS: Record<StageBackdrop, (easel: Easel) => void> = {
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

/** Slides a little as the view moves along the level, which tells the player that it has. */
export function paintBackdrop(easel: Easel, column: number): void {
  const { theme, ramp, context } = easel;
  const isDark = ['chalkboard', 'library', 'dorm', 'volcano'].includes(theme.backdrop);
  const tint = isDark ? fade(ramp.light, 0.2) : fade(ramp.mid, 0.32);
  isolated(easel, () => {
    context.translate(-column * 8, 0);
    BACKDROPS[theme.backdrop](easel);
    for (const [index, prop] of theme.props.entries()) {
      const x = ((index + 0.5) * 780) / theme.props.length + easel.between(-30, 30);
      icon(
        easel,
        prop,
        x,
        theme.backdrop === 'sea' ? 272 : easel.between(270, 330),
        easel.between(95, 130),
        tint,
      );
    }
  });
}
