import { arch, type Brush, blend, block, type Corner, fill, oval, stroke } from '../brush.ts';
import { AMBER, fade, mix } from '../colours.ts';
import { HEIGHT, WIDTH } from '../frame.ts';
import { water } from './chamber.ts';

export const HORIZON = 285;

export function ground(brush: Brush, cover: 'grass' | 'cobbles'): void {
  const { ramp, between } = brush;
  block(
    brush,
    0,
    HORIZON,
    WIDTH,
    HEIGHT - HORIZON,
    blend(brush, [0, HORIZON], [0, HEIGHT], [ramp.mid, ramp.shadow]),
  );
  for (let index = 0; index < 170; index++) {
    const [x, depth] = [between(0, WIDTH), between(0, 1)];
    const [y, size] = [HORIZON + 4 + depth * 115, 4 + depth * 12];
    const colour = index % 3 ? fade(ramp.ink, 0.35) : fade(ramp.light, 0.25);
    if (cover === 'cobbles') oval(brush, x, y, size, size / 4, colour);
    else
      fill(
        brush,
        `M${x} ${y}l-5 ${-size}l7 ${size * 0.7}l2 ${-size}l2 ${size}l6 ${-size * 0.6}l-4 ${size * 0.9}`,
        colour,
      );
  }
}

export function hills(brush: Brush, top: number, swell: number, colour: string): void {
  const phase = brush.between(0, 6);
  const ridge: Corner[] = [];
  for (let x = 0; x <= WIDTH; x += 10)
    ridge.push([x, top + swell * (Math.sin(x / 130 + phase) + Math.sin(x / 47 + phase * 3) / 3)]);
  fill(brush, [...ridge, [WIDTH, HORIZON + 1], [0, HORIZON + 1]], colour);
}

function towers(brush: Brush, tallest: number, colour: string): void {
  const { between } = brush;
  for (let x = -10; x < WIDTH; x += between(35, 85)) {
    const width = between(20, 40);
    // They stoop under the light, so as not to hide it.
    const top = HORIZON - tallest * between(0.45, 1) * Math.min(1, 0.45 + Math.abs(x - brush.light.x) / 330);
    fill(
      brush,
      `M${x} ${HORIZON}V${top}h-4l${width / 2 + 4} ${-width * 1.4}l${width / 2 + 4} ${width * 1.4}h-4V${HORIZON - tallest * 0.3}h70V${HORIZON}`,
      colour,
    );
    block(brush, x + width / 2 - 2, top + 12, 4, 10, fade(brush.ramp.light, 0.5));
  }
}

function houses(brush: Brush, scale: number, colour: string): void {
  const { between } = brush;
  for (let x = between(-40, 0); x < WIDTH; x += 92 * scale) {
    const [width, top] = [86 * scale, HORIZON - between(70, 115) * scale];
    if (scale > 1 && Math.abs(x + width / 2 - 470) < 190) continue;
    fill(
      brush,
      `M${x} ${HORIZON}V${top}h-6l${width / 2 + 6} ${-width * 0.5}l${width / 2 + 6} ${width * 0.5}h-6V${HORIZON}`,
      colour,
    );
    for (let y = top; scale > 1 && y < HORIZON; y += 7)
      block(brush, x, y, width, 1, fade(brush.ramp.light, 0.1));
    block(brush, x + width * 0.7, top - width * 0.5, 9 * scale, width * 0.5, colour);
    for (let pane = 0; pane < 6; pane++) {
      const lamp = between(0, 1) < 0.3 ? fade(AMBER, 0.65) : fade(brush.ramp.ink, 0.4);
      block(
        brush,
        x + (14 + (pane % 3) * 24) * scale,
        top + (pane < 3 ? 8 : 36) * scale,
        10 * scale,
        15 * scale,
        lamp,
      );
    }
  }
}

function foliage(brush: Brush, y: number, size: number, colour: string): void {
  for (let x = 0; x < WIDTH + size; x += size * 0.7) {
    oval(brush, x, y + brush.between(-0.5, 0.5) * size, size * brush.between(0.6, 1), size * 0.7, colour);
  }
}

export function forest(brush: Brush): void {
  const { ramp, between } = brush;
  for (const [depth, width] of [7, 14, 30].entries()) {
    const colour = [fade(ramp.mid, 0.6), mix(ramp.mid, ramp.shadow, 0.65), ramp.ink][depth] as string;
    if (depth === 2) ground(brush, 'grass');
    for (let x = between(0, 30); x < WIDTH; x += between(3.5, 7) * width) {
      if (Math.abs(x - 440) < depth * 150) continue;
      const [base, lean, fork] = [HORIZON + depth * 8, between(-25, 25), between(90, 170)];
      fill(
        brush,
        `M${x - width} ${base}Q${x} ${base - 40} ${x + lean - width / 4} 0h${width * 0.7}Q${x + width / 2} ${base - 40} ${x + width * 1.6} ${base}`,
        colour,
      );
      stroke(brush, `M${x + lean / 3} ${fork}q${lean * 2} -20 ${lean * 3} -120`, colour, width / 3);
    }
    foliage(brush, 50 - depth * 26, 34, colour);
  }
}

export function garden(brush: Brush): void {
  const { ramp } = brush;
  towers(brush, 170, mix(ramp.mid, ramp.shadow, 0.35));
  const hedge = mix(ramp.mid, ramp.shadow, 0.7);
  foliage(brush, 266, 17, hedge);
  block(brush, 0, 266, WIDTH, 20, hedge);
  ground(brush, 'grass');
  fill(brush, 'M375 285h50q20 50 110 115H250q100 -60 125 -115', fade(ramp.light, 0.16));
}

export function yard(brush: Brush): void {
  const { ramp } = brush;
  towers(brush, 200, fade(ramp.shadow, 0.35));
  houses(brush, 1.35, ramp.shadow);
  for (let x = 0; x < WIDTH; x += 15) fill(brush, `M${x} 285v-50h-2l4 -11l4 11h-3v50`, ramp.shadow);
  block(brush, 0, 246, WIDTH, 3, ramp.shadow);
  ground(brush, 'cobbles');
}

export function rooftop(brush: Brush): void {
  const { ramp } = brush;
  hills(brush, 215, 14, fade(ramp.mid, 0.6));
  towers(brush, 110, mix(ramp.mid, ramp.shadow, 0.4));
  for (let x = -12; x < WIDTH; x += 64) {
    fill(brush, `M${x} 286v-46h38v22h27v24`, ramp.shadow);
    stroke(brush, `M${x} 240h38v22h26v-22`, fade(ramp.light, 0.5), 1.5);
  }
  ground(brush, 'cobbles');
}

export function loggia(brush: Brush): void {
  const { ramp } = brush;
  hills(brush, 222, 10, fade(ramp.mid, 0.45));
  towers(brush, 85, fade(ramp.mid, 0.85));
  const openings = [
    arch(400, HORIZON, 225, 330, 'pointed'),
    arch(75, HORIZON, 68, 190, 'pointed'),
    arch(725, HORIZON, 68, 190, 'pointed'),
  ].join('');
  for (let x = 0; x < WIDTH; x += 22) fill(brush, `M${x} 285q-7 -10 2 -30h5q9 20 2 30`, ramp.shadow);
  block(brush, 0, 250, WIDTH, 7, ramp.shadow);
  fill(brush, `M0 286H800V-60H0z${openings}`, ramp.shadow);
  stroke(brush, openings, fade(ramp.light, 0.7), 3);
  ground(brush, 'cobbles');
  fill(
    brush,
    'M175 285h450l150 115H25',
    blend(brush, [0, HORIZON], [0, HEIGHT], [fade(ramp.light, 0.6), fade(ramp.light, 0.1)]),
  );
}

export function town(brush: Brush): void {
  const { ramp } = brush;
  const far = mix(ramp.mid, ramp.shadow, 0.3);
  fill(brush, `M${brush.between(250, 640)} 285V170h6v-35h4l9 -65l9 65h4v35h6v115`, far);
  houses(brush, 0.6, far);
  houses(brush, 1.3, ramp.shadow);
  ground(brush, 'cobbles');
}

export function field(brush: Brush): void {
  const { ramp } = brush;
  hills(brush, 215, 18, fade(ramp.mid, 0.55));
  hills(brush, 252, 12, mix(ramp.mid, ramp.shadow, 0.4));
  ground(brush, 'grass');
  for (let x = 0; x < WIDTH; x += 56) {
    if (Math.abs(x + 28 - 400) > 50)
      stroke(brush, `M${x} 294v-36m0 9l56 3m-56 11l56 -2m0 15v-36`, ramp.shadow, 4);
  }
}

export function shore(brush: Brush): void {
  const { ramp } = brush;
  hills(brush, 232, 9, mix(ramp.mid, ramp.shadow, 0.3));
  water(brush, 246);
  fill(brush, 'M0 325q170 -5 300 30t170 45H0', ramp.shadow);
}

export function falls(brush: Brush): void {
  const { ramp, between } = brush;
  foliage(brush, 146, 18, mix(ramp.mid, ramp.shadow, 0.5));
  block(brush, 240, 150, 340, 136, blend(brush, [0, 150], [0, HORIZON], [ramp.mid, ramp.light, ramp.core]));
  for (let streak = 0; streak < 70; streak++)
    block(brush, between(240, 580), between(150, 200), between(1, 4), between(30, 90), fade(ramp.core, 0.35));
  water(brush, HORIZON);
  fill(
    brush,
    'M0 110l150 8l105 22l14 50l-16 30l30 72L0 330M800 105l-150 15l-85 24l-10 55l14 30l-26 62L800 330',
    ramp.shadow,
  );
  for (let x = 270; x < 560; x += 16)
    oval(brush, x, between(276, 290), 24, between(8, 16), fade(ramp.core, 0.3));
  fill(brush, 'M0 335q170 -5 300 25t170 40H0', ramp.ink);
}
