import { AMBER, fade, mix } from '../../canvas/colours.ts';
import { HEIGHT, WIDTH } from '../../canvas/frame.ts';
import { arch, block, type Corner, fill, linear, oval, type Scene, stroke } from '../../canvas/shapes.ts';
import { water } from './chamber.ts';

export const HORIZON = 285;

export function ground(scene: Scene, cover: 'grass' | 'cobbles'): void {
  const { ramp, random } = scene;
  block(
    scene,
    0,
    HORIZON,
    WIDTH,
    HEIGHT - HORIZON,
    linear(scene, [0, HORIZON], [0, HEIGHT], [ramp.mid, ramp.shadow]),
  );
  for (let index = 0; index < 170; index++) {
    const [x, depth] = [random(0, WIDTH), random(0, 1)];
    const [y, size] = [HORIZON + 4 + depth * 115, 4 + depth * 12];
    const colour = index % 3 ? fade(ramp.ink, 0.35) : fade(ramp.light, 0.25);
    if (cover === 'cobbles') oval(scene, x, y, size, size / 4, colour);
    else
      fill(
        scene,
        `M${x} ${y}l-5 ${-size}l7 ${size * 0.7}l2 ${-size}l2 ${size}l6 ${-size * 0.6}l-4 ${size * 0.9}`,
        colour,
      );
  }
}

export function hills(scene: Scene, top: number, swell: number, colour: string): void {
  const phase = scene.random(0, 6);
  const ridge: Corner[] = [];
  for (let x = 0; x <= WIDTH; x += 10)
    ridge.push([x, top + swell * (Math.sin(x / 130 + phase) + Math.sin(x / 47 + phase * 3) / 3)]);
  fill(scene, [...ridge, [WIDTH, HORIZON + 1], [0, HORIZON + 1]], colour);
}

function towers(scene: Scene, tallest: number, colour: string): void {
  const { random } = scene;
  for (let x = -10; x < WIDTH; x += random(35, 85)) {
    const width = random(20, 40);
    // They stoop under the light, so as not to hide it.
    const top = HORIZON - tallest * random(0.45, 1) * Math.min(1, 0.45 + Math.abs(x - scene.light.x) / 330);
    fill(
      scene,
      `M${x} ${HORIZON}V${top}h-4l${width / 2 + 4} ${-width * 1.4}l${width / 2 + 4} ${width * 1.4}h-4V${HORIZON - tallest * 0.3}h70V${HORIZON}`,
      colour,
    );
    block(scene, x + width / 2 - 2, top + 12, 4, 10, fade(scene.ramp.light, 0.5));
  }
}

function houses(scene: Scene, scale: number, colour: string): void {
  const { random } = scene;
  for (let x = random(-40, 0); x < WIDTH; x += 92 * scale) {
    const [width, top] = [86 * scale, HORIZON - random(70, 115) * scale];
    if (scale > 1 && Math.abs(x + width / 2 - 470) < 190) continue;
    fill(
      scene,
      `M${x} ${HORIZON}V${top}h-6l${width / 2 + 6} ${-width * 0.5}l${width / 2 + 6} ${width * 0.5}h-6V${HORIZON}`,
      colour,
    );
    for (let y = top; scale > 1 && y < HORIZON; y += 7)
      block(scene, x, y, width, 1, fade(scene.ramp.light, 0.1));
    block(scene, x + width * 0.7, top - width * 0.5, 9 * scale, width * 0.5, colour);
    for (let pane = 0; pane < 6; pane++) {
      const lamp = random(0, 1) < 0.3 ? fade(AMBER, 0.65) : fade(scene.ramp.ink, 0.4);
      block(
        scene,
        x + (14 + (pane % 3) * 24) * scale,
        top + (pane < 3 ? 8 : 36) * scale,
        10 * scale,
        15 * scale,
        lamp,
      );
    }
  }
}

function foliage(scene: Scene, y: number, size: number, colour: string): void {
  for (let x = 0; x < WIDTH + size; x += size * 0.7) {
    oval(scene, x, y + scene.random(-0.5, 0.5) * size, size * scene.random(0.6, 1), size * 0.7, colour);
  }
}

export function forest(scene: Scene): void {
  const { ramp, random } = scene;
  for (const [depth, width] of [7, 14, 30].entries()) {
    const colour = [fade(ramp.mid, 0.6), mix(ramp.mid, ramp.shadow, 0.65), ramp.ink][depth] as string;
    if (depth === 2) ground(scene, 'grass');
    for (let x = random(0, 30); x < WIDTH; x += random(3.5, 7) * width) {
      if (Math.abs(x - 440) < depth * 150) continue;
      const [base, lean, fork] = [HORIZON + depth * 8, random(-25, 25), random(90, 170)];
      fill(
        scene,
        `M${x - width} ${base}Q${x} ${base - 40} ${x + lean - width / 4} 0h${width * 0.7}Q${x + width / 2} ${base - 40} ${x + width * 1.6} ${base}`,
        colour,
      );
      stroke(scene, `M${x + lean / 3} ${fork}q${lean * 2} -20 ${lean * 3} -120`, colour, width / 3);
    }
    foliage(scene, 50 - depth * 26, 34, colour);
  }
}

export function garden(scene: Scene): void {
  const { ramp } = scene;
  towers(scene, 170, mix(ramp.mid, ramp.shadow, 0.35));
  const hedge = mix(ramp.mid, ramp.shadow, 0.7);
  foliage(scene, 266, 17, hedge);
  block(scene, 0, 266, WIDTH, 20, hedge);
  ground(scene, 'grass');
  fill(scene, 'M375 285h50q20 50 110 115H250q100 -60 125 -115', fade(ramp.light, 0.16));
}

export function yard(scene: Scene): void {
  const { ramp } = scene;
  towers(scene, 200, fade(ramp.shadow, 0.35));
  houses(scene, 1.35, ramp.shadow);
  for (let x = 0; x < WIDTH; x += 15) fill(scene, `M${x} 285v-50h-2l4 -11l4 11h-3v50`, ramp.shadow);
  block(scene, 0, 246, WIDTH, 3, ramp.shadow);
  ground(scene, 'cobbles');
}

export function rooftop(scene: Scene): void {
  const { ramp } = scene;
  hills(scene, 215, 14, fade(ramp.mid, 0.6));
  towers(scene, 110, mix(ramp.mid, ramp.shadow, 0.4));
  for (let x = -12; x < WIDTH; x += 64) {
    fill(scene, `M${x} 286v-46h38v22h27v24`, ramp.shadow);
    stroke(scene, `M${x} 240h38v22h26v-22`, fade(ramp.light, 0.5), 1.5);
  }
  ground(scene, 'cobbles');
}

export function loggia(scene: Scene): void {
  const { ramp } = scene;
  hills(scene, 222, 10, fade(ramp.mid, 0.45));
  towers(scene, 85, fade(ramp.mid, 0.85));
  const openings = [
    arch(400, HORIZON, 225, 330, 'pointed'),
    arch(75, HORIZON, 68, 190, 'pointed'),
    arch(725, HORIZON, 68, 190, 'pointed'),
  ].join('');
  for (let x = 0; x < WIDTH; x += 22) fill(scene, `M${x} 285q-7 -10 2 -30h5q9 20 2 30`, ramp.shadow);
  block(scene, 0, 250, WIDTH, 7, ramp.shadow);
  fill(scene, `M0 286H800V-60H0z${openings}`, ramp.shadow);
  stroke(scene, openings, fade(ramp.light, 0.7), 3);
  ground(scene, 'cobbles');
  fill(
    scene,
    'M175 285h450l150 115H25',
    linear(scene, [0, HORIZON], [0, HEIGHT], [fade(ramp.light, 0.6), fade(ramp.light, 0.1)]),
  );
}

export function town(scene: Scene): void {
  const { ramp } = scene;
  const far = mix(ramp.mid, ramp.shadow, 0.3);
  fill(scene, `M${scene.random(250, 640)} 285V170h6v-35h4l9 -65l9 65h4v35h6v115`, far);
  houses(scene, 0.6, far);
  houses(scene, 1.3, ramp.shadow);
  ground(scene, 'cobbles');
}

export function field(scene: Scene): void {
  const { ramp } = scene;
  hills(scene, 215, 18, fade(ramp.mid, 0.55));
  hills(scene, 252, 12, mix(ramp.mid, ramp.shadow, 0.4));
  ground(scene, 'grass');
  for (let x = 0; x < WIDTH; x += 56) {
    if (Math.abs(x + 28 - 400) > 50)
      stroke(scene, `M${x} 294v-36m0 9l56 3m-56 11l56 -2m0 15v-36`, ramp.shadow, 4);
  }
}

export function shore(scene: Scene): void {
  const { ramp } = scene;
  hills(scene, 232, 9, mix(ramp.mid, ramp.shadow, 0.3));
  water(scene, 246);
  fill(scene, 'M0 325q170 -5 300 30t170 45H0', ramp.shadow);
}

export function falls(scene: Scene): void {
  const { ramp, random } = scene;
  foliage(scene, 146, 18, mix(ramp.mid, ramp.shadow, 0.5));
  block(scene, 240, 150, 340, 136, linear(scene, [0, 150], [0, HORIZON], [ramp.mid, ramp.light, ramp.core]));
  for (let streak = 0; streak < 70; streak++)
    block(scene, random(240, 580), random(150, 200), random(1, 4), random(30, 90), fade(ramp.core, 0.35));
  water(scene, HORIZON);
  fill(
    scene,
    'M0 110l150 8l105 22l14 50l-16 30l30 72L0 330M800 105l-150 15l-85 24l-10 55l14 30l-26 62L800 330',
    ramp.shadow,
  );
  for (let x = 270; x < 560; x += 16)
    oval(scene, x, random(276, 290), 24, random(8, 16), fade(ramp.core, 0.3));
  fill(scene, 'M0 335q170 -5 300 25t170 40H0', ramp.ink);
}
