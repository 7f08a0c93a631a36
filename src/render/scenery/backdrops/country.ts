import { AMBER, fade, mix } from '../../canvas/colours.ts';
import { HEIGHT, WIDTH } from '../../canvas/frame.ts';
import { block, fill, linear, oval, type Scene, stroke } from '../../canvas/shapes.ts';
import { water } from './chamber.ts';
import { ground, HORIZON, hills } from './outdoors.ts';

/** The trees stoop under the light, so as not to hide it. */
function pines(scene: Scene, base: number, tallest: number, colour: string, gap = 0): void {
  const { random, light } = scene;
  let shape = '';
  for (let x = random(-20, 0); x < WIDTH + 20; x += tallest * random(0.14, 0.34)) {
    const away = Math.abs(x - light.x);
    if (away < gap) continue;
    const tall = tallest * random(0.6, 1) * Math.min(1, 0.45 + away / 380);
    for (let tier = 0; tier < 6; tier++) {
      const half = tall * (0.06 + tier * 0.03);
      shape += `M${x} ${base - tall + tier * tall * 0.14}l${half} ${tall * 0.3}h${-half * 2}z`;
    }
  }
  fill(scene, shape, colour);
}

function track(scene: Scene): void {
  const { light, ramp, random } = scene;
  const bend = light.x + random(-190, 120);
  const paint = linear(scene, [0, HORIZON], [0, HEIGHT], [fade(ramp.light, 0.7), fade(ramp.light, 0.18)]);
  fill(
    scene,
    `M${light.x - 10} ${HORIZON}h20Q${bend + 70} 335 400 400H60Q${bend - 30} 325 ${light.x - 10} ${HORIZON}`,
    paint,
  );
}

export function harbor(scene: Scene): void {
  const { ramp, random } = scene;
  const far = mix(ramp.mid, ramp.shadow, 0.4);
  const shore = random(190, 320);
  hills(scene, 238, 4, fade(ramp.mid, 0.7));
  for (let x = -10; x < shore; x += random(14, 24)) {
    const tall = random(12, 26) + (shore - x) / 9;
    fill(scene, `M${x} 248v${-tall}l12 -11l12 11v${tall}`, far);
    block(scene, x + 9, 252 - tall, 3, 5, fade(AMBER, random(0, 0.9)));
  }
  fill(scene, `M${random(40, 150)} 248V165h3l6 -62l6 62h3v83`, far);
  for (let x = shore + 50; x < WIDTH; x += random(90, 190)) {
    stroke(
      scene,
      `M${x} 244v-52m-9 14h18m-21 15h24m10 23v-62m-10 16h20m-23 17h26M${x - 26} 240l26 -46l22 -10l22 56`,
      far,
      1.5,
    );
    fill(scene, `M${x - 24} 238h68l-7 10h-52`, far);
  }
  water(scene, 247);
  const end = random(330, 400);
  for (let x = end - 14; x > 0; x -= 84) block(scene, x, 344, 13, 56, ramp.ink);
  fill(scene, `M0 358H${end - 20}l30 30H0`, mix(ramp.mid, ramp.light, 0.45));
  for (let x = end - 20; x > -30; x -= 22) stroke(scene, `M${x} 358l30 30`, fade(ramp.ink, 0.6), 1.5);
  block(scene, 0, 387, end + 10, 8, ramp.ink);
  for (let gull = 0; gull < 4; gull++)
    stroke(scene, `M${random(280, 720)} ${random(70, 150)}q6 -6 11 1q5 -7 11 -1`, ramp.shadow, 2);
}

export function deck(scene: Scene): void {
  const { ramp, random } = scene;
  hills(scene, 230, 5, mix(ramp.mid, ramp.shadow, 0.3));
  water(scene, 238);
  block(scene, 0, 305, WIDTH, 95, linear(scene, [0, 305], [0, HEIGHT], [ramp.mid, ramp.shadow]));
  for (let x = -200; x < 1000; x += 30)
    stroke(scene, `M${x} 305L${400 + (x - 400) * 1.8} 400`, fade(ramp.ink, 0.4), 1.5);
  for (let x = 0; x < WIDTH; x += 26) block(scene, x, 276, 7, 30, ramp.shadow);
  stroke(scene, 'M0 275H800M0 305H800', ramp.ink, 8);
  const mast = random(700, 770);
  block(scene, mast, 0, 20, 340, ramp.ink);
  fill(scene, `M${mast - 190} 0q30 40 10 78q110 -34 300 -6V0`, fade(ramp.shadow, 0.9));
  for (let rope = 0; rope < 4; rope++)
    stroke(scene, `M${rope * 26 + 10} 275L${rope * 6 - 10} 0`, ramp.ink, 2.5);
  for (let y = 100; y < 270; y += 22) stroke(scene, `M0 ${y}h${8 + y * 0.29}`, ramp.ink, 1.5);
}

export function trail(scene: Scene): void {
  const { ramp } = scene;
  hills(scene, 215, 22, fade(ramp.mid, 0.5));
  pines(scene, HORIZON + 2, 110, mix(ramp.mid, ramp.shadow, 0.2));
  pines(scene, HORIZON + 2, 200, mix(ramp.mid, ramp.shadow, 0.6), 110);
  ground(scene, 'grass');
  track(scene);
  pines(scene, HORIZON + 22, 360, ramp.shadow, 290);
}

export function uplands(scene: Scene): void {
  const { ramp } = scene;
  hills(scene, 190, 30, fade(ramp.mid, 0.45));
  hills(scene, 228, 22, mix(ramp.mid, ramp.shadow, 0.15));
  hills(scene, 260, 14, mix(ramp.mid, ramp.shadow, 0.45));
  pines(scene, HORIZON + 2, 56, mix(ramp.mid, ramp.shadow, 0.7), 170);
  ground(scene, 'grass');
  track(scene);
}

export function river(scene: Scene): void {
  const { ramp, random } = scene;
  hills(scene, 215, 16, fade(ramp.mid, 0.6));
  pines(scene, 258, 70, mix(ramp.mid, ramp.shadow, 0.4), 50);
  pines(scene, 260, 170, mix(ramp.mid, ramp.shadow, 0.8), 230);
  water(scene, 256);
  fill(scene, `M0 ${random(315, 340)}q200 0 300 35t130 60H0`, ramp.shadow);
  for (let reed = 0; reed < 26; reed++) {
    const [x, top, lean] = [reed % 2 ? random(0, 90) : random(700, 800), random(290, 350), random(-14, 14)];
    stroke(scene, `M${x} 400Q${x} 350 ${x + lean} ${top}`, ramp.ink, 2);
    if (reed % 3 === 0) oval(scene, x + lean, top, 3.5, 12, ramp.ink);
  }
}

export function clearing(scene: Scene): void {
  const { ramp, random } = scene;
  const far = mix(ramp.mid, ramp.shadow, 0.75);
  hills(scene, 225, 14, fade(ramp.mid, 0.55));
  pines(scene, HORIZON, 95, mix(ramp.mid, ramp.shadow, 0.25));
  ground(scene, 'grass');
  for (let x = random(10, 70); x < WIDTH; x += random(130, 240)) {
    fill(scene, `M${x} 292v-26h-6l34 -24l14 10v-12h8v18l12 8h-6v26`, far);
    block(scene, x + 12, 271, 8, 10, fade(AMBER, 0.85));
    stroke(scene, `M${x + 46} 238q-12 -20 4 -36t6 -40`, fade(ramp.core, 0.16), 7);
    fill(scene, `M${x + 70} ${random(305, 345)}l5 -5v-11l14 2v9l6 5`, ramp.shadow);
  }
  track(scene);
}
