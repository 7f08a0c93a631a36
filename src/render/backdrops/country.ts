import { type Brush, blend, block, fill, oval, stroke } from '../brush.ts';
import { AMBER, fade, mix } from '../colours.ts';
import { HEIGHT, WIDTH } from '../frame.ts';
import { water } from './chamber.ts';
import { ground, HORIZON, hills } from './outdoors.ts';

/** The trees stoop under the light, so as not to hide it. */
function pines(brush: Brush, base: number, tallest: number, colour: string, gap = 0): void {
  const { between, light } = brush;
  let shape = '';
  for (let x = between(-20, 0); x < WIDTH + 20; x += tallest * between(0.14, 0.34)) {
    const away = Math.abs(x - light.x);
    if (away < gap) continue;
    const tall = tallest * between(0.6, 1) * Math.min(1, 0.45 + away / 380);
    for (let tier = 0; tier < 6; tier++) {
      const half = tall * (0.06 + tier * 0.03);
      shape += `M${x} ${base - tall + tier * tall * 0.14}l${half} ${tall * 0.3}h${-half * 2}z`;
    }
  }
  fill(brush, shape, colour);
}

function track(brush: Brush): void {
  const { light, ramp, between } = brush;
  const bend = light.x + between(-190, 120);
  const paint = blend(brush, [0, HORIZON], [0, HEIGHT], [fade(ramp.light, 0.7), fade(ramp.light, 0.18)]);
  fill(
    brush,
    `M${light.x - 10} ${HORIZON}h20Q${bend + 70} 335 400 400H60Q${bend - 30} 325 ${light.x - 10} ${HORIZON}`,
    paint,
  );
}

export function harbor(brush: Brush): void {
  const { ramp, between } = brush;
  const far = mix(ramp.mid, ramp.shadow, 0.4);
  const shore = between(190, 320);
  hills(brush, 238, 4, fade(ramp.mid, 0.7));
  for (let x = -10; x < shore; x += between(14, 24)) {
    const tall = between(12, 26) + (shore - x) / 9;
    fill(brush, `M${x} 248v${-tall}l12 -11l12 11v${tall}`, far);
    block(brush, x + 9, 252 - tall, 3, 5, fade(AMBER, between(0, 0.9)));
  }
  fill(brush, `M${between(40, 150)} 248V165h3l6 -62l6 62h3v83`, far);
  for (let x = shore + 50; x < WIDTH; x += between(90, 190)) {
    stroke(
      brush,
      `M${x} 244v-52m-9 14h18m-21 15h24m10 23v-62m-10 16h20m-23 17h26M${x - 26} 240l26 -46l22 -10l22 56`,
      far,
      1.5,
    );
    fill(brush, `M${x - 24} 238h68l-7 10h-52`, far);
  }
  water(brush, 247);
  const end = between(330, 400);
  for (let x = end - 14; x > 0; x -= 84) block(brush, x, 344, 13, 56, ramp.ink);
  fill(brush, `M0 358H${end - 20}l30 30H0`, mix(ramp.mid, ramp.light, 0.45));
  for (let x = end - 20; x > -30; x -= 22) stroke(brush, `M${x} 358l30 30`, fade(ramp.ink, 0.6), 1.5);
  block(brush, 0, 387, end + 10, 8, ramp.ink);
  for (let gull = 0; gull < 4; gull++)
    stroke(brush, `M${between(280, 720)} ${between(70, 150)}q6 -6 11 1q5 -7 11 -1`, ramp.shadow, 2);
}

export function deck(brush: Brush): void {
  const { ramp, between } = brush;
  hills(brush, 230, 5, mix(ramp.mid, ramp.shadow, 0.3));
  water(brush, 238);
  block(brush, 0, 305, WIDTH, 95, blend(brush, [0, 305], [0, HEIGHT], [ramp.mid, ramp.shadow]));
  for (let x = -200; x < 1000; x += 30)
    stroke(brush, `M${x} 305L${400 + (x - 400) * 1.8} 400`, fade(ramp.ink, 0.4), 1.5);
  for (let x = 0; x < WIDTH; x += 26) block(brush, x, 276, 7, 30, ramp.shadow);
  stroke(brush, 'M0 275H800M0 305H800', ramp.ink, 8);
  const mast = between(700, 770);
  block(brush, mast, 0, 20, 340, ramp.ink);
  fill(brush, `M${mast - 190} 0q30 40 10 78q110 -34 300 -6V0`, fade(ramp.shadow, 0.9));
  for (let rope = 0; rope < 4; rope++)
    stroke(brush, `M${rope * 26 + 10} 275L${rope * 6 - 10} 0`, ramp.ink, 2.5);
  for (let y = 100; y < 270; y += 22) stroke(brush, `M0 ${y}h${8 + y * 0.29}`, ramp.ink, 1.5);
}

export function trail(brush: Brush): void {
  const { ramp } = brush;
  hills(brush, 215, 22, fade(ramp.mid, 0.5));
  pines(brush, HORIZON + 2, 110, mix(ramp.mid, ramp.shadow, 0.2));
  pines(brush, HORIZON + 2, 200, mix(ramp.mid, ramp.shadow, 0.6), 110);
  ground(brush, 'grass');
  track(brush);
  pines(brush, HORIZON + 22, 360, ramp.shadow, 290);
}

export function uplands(brush: Brush): void {
  const { ramp } = brush;
  hills(brush, 190, 30, fade(ramp.mid, 0.45));
  hills(brush, 228, 22, mix(ramp.mid, ramp.shadow, 0.15));
  hills(brush, 260, 14, mix(ramp.mid, ramp.shadow, 0.45));
  pines(brush, HORIZON + 2, 56, mix(ramp.mid, ramp.shadow, 0.7), 170);
  ground(brush, 'grass');
  track(brush);
}

export function river(brush: Brush): void {
  const { ramp, between } = brush;
  hills(brush, 215, 16, fade(ramp.mid, 0.6));
  pines(brush, 258, 70, mix(ramp.mid, ramp.shadow, 0.4), 50);
  pines(brush, 260, 170, mix(ramp.mid, ramp.shadow, 0.8), 230);
  water(brush, 256);
  fill(brush, `M0 ${between(315, 340)}q200 0 300 35t130 60H0`, ramp.shadow);
  for (let reed = 0; reed < 26; reed++) {
    const [x, top, lean] = [
      reed % 2 ? between(0, 90) : between(700, 800),
      between(290, 350),
      between(-14, 14),
    ];
    stroke(brush, `M${x} 400Q${x} 350 ${x + lean} ${top}`, ramp.ink, 2);
    if (reed % 3 === 0) oval(brush, x + lean, top, 3.5, 12, ramp.ink);
  }
}

export function clearing(brush: Brush): void {
  const { ramp, between } = brush;
  const far = mix(ramp.mid, ramp.shadow, 0.75);
  hills(brush, 225, 14, fade(ramp.mid, 0.55));
  pines(brush, HORIZON, 95, mix(ramp.mid, ramp.shadow, 0.25));
  ground(brush, 'grass');
  for (let x = between(10, 70); x < WIDTH; x += between(130, 240)) {
    fill(brush, `M${x} 292v-26h-6l34 -24l14 10v-12h8v18l12 8h-6v26`, far);
    block(brush, x + 12, 271, 8, 10, fade(AMBER, 0.85));
    stroke(brush, `M${x + 46} 238q-12 -20 4 -36t6 -40`, fade(ramp.core, 0.16), 7);
    fill(brush, `M${x + 70} ${between(305, 345)}l5 -5v-11l14 2v9l6 5`, ramp.shadow);
  }
  track(brush);
}
