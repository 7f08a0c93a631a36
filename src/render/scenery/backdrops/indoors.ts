import { fade, mix } from '../../canvas/colours.ts';
import { HEIGHT, WIDTH } from '../../canvas/frame.ts';
import {
  arch,
  around,
  block,
  type Corner,
  fill,
  linear,
  oval,
  type Scene,
  stroke,
} from '../../canvas/shapes.ts';
import { floor, project, walls, water } from './chamber.ts';

/** An arch across the whole room, with all that is outside it in shade. */
function rib(
  scene: Scene,
  nearness: number,
  height: number,
  style: 'round' | 'pointed',
  shade: number,
): void {
  const { ramp } = scene;
  const [left, base] = project(-1, 0, nearness);
  const shape = arch(400, base, 400 - left, height * nearness, style);
  fill(scene, `${shape}V-300H${left}z`, fade(ramp.ink, shade));
  stroke(scene, shape, fade(ramp.light, 0.3), 19 * nearness);
  stroke(scene, shape, mix(ramp.shadow, ramp.ink, Math.min(1, Math.max(0, nearness - 0.9))), 16 * nearness);
  for (const x of [left, WIDTH - left]) {
    for (const y of [base - 12 * nearness, base - 135 * nearness]) {
      block(scene, x - 13 * nearness, y, 26 * nearness, 12 * nearness, mix(ramp.shadow, ramp.ink, 0.4));
    }
  }
}

export function hall(scene: Scene): void {
  walls(scene, { width: 44, height: 22, isStaggered: true });
  floor(scene, 'flags');
  rib(scene, 1, 350, 'pointed', 0.4);
  rib(scene, 1.78, 300, 'pointed', 0.5);
}

export function cellar(scene: Scene): void {
  walls(scene, { width: 36, height: 17, isStaggered: true });
  floor(scene, 'flags');
  rib(scene, 1, 262, 'round', 0.55);
  rib(scene, 1.8, 235, 'round', 0.7);
}

export function corridor(scene: Scene): void {
  walls(scene, { width: 55, height: 84, isStaggered: false }, 0.5);
  floor(scene, 'boards', 0.5);
  const runner = [
    project(-0.36, 0, 2.6),
    project(-0.36, 0, 0.5),
    project(0.36, 0, 0.5),
    project(0.36, 0, 2.6),
  ];
  fill(scene, runner, linear(scene, [0, 245], [0, HEIGHT], [scene.ramp.light, scene.ramp.mid]));
  stroke(scene, runner, fade(scene.ramp.core, 0.4), 3);
  for (const nearness of [0.5, 0.64, 0.83, 1.1]) rib(scene, nearness, 290, 'round', 0.3);
}

export function salon(scene: Scene): void {
  const { ramp } = scene;
  walls(scene, { width: 20, height: 420, isStaggered: false });
  const rail = [project(-1, 52, 2), project(-1, 52, 1), project(1, 52, 1), project(1, 52, 2)];
  fill(scene, [...rail, [WIDTH, HEIGHT], [0, HEIGHT]], fade(ramp.shadow, 0.7));
  stroke(scene, rail, fade(ramp.light, 0.45), 3);
  for (let x = 188; x < 600; x += 54) stroke(scene, `M${x} 243h44v32h-44z`, fade(ramp.light, 0.2), 2);
  floor(scene, 'chequer');
  const velvet = mix(ramp.shadow, ramp.mid, 0.15);
  for (const [edge, side] of [
    [0, 1],
    [WIDTH, -1],
  ] as const) {
    for (const [fold, reach] of [230, 185, 140, 95, 50].entries()) {
      const drape = `M${edge} 0h${side * reach}q${-side * 20} 110 ${side * (24 - fold * 5 - reach)} 170L${edge + side * (42 - fold * 8)} 400H${edge}`;
      fill(scene, drape, fold % 2 ? ramp.ink : velvet);
    }
  }
  for (let x = 80; x < WIDTH; x += 160) {
    for (const [fold, drop] of [44, 32, 20].entries())
      oval(scene, x, -4, 92, drop, fold % 2 ? ramp.ink : velvet);
  }
}

export function timber(scene: Scene): void {
  const { ramp } = scene;
  walls(scene, { width: 150, height: 19, isStaggered: true });
  floor(scene, 'boards');
  for (const near of [1, 1.75]) {
    const at = (across: number, height: number): Corner => project(across, height, near);
    const eaves = near === 1 ? 205 : 182;
    const truss = `M${at(-1, 0)}L${at(-1, eaves)}L${at(0, 310)}L${at(1, eaves)}L${at(1, 0)}M${at(-1, eaves)}L${at(1, eaves)}M${at(-1, eaves - 50)}L${at(-0.76, eaves)}M${at(1, eaves - 50)}L${at(0.76, eaves)}M${at(0, eaves)}L${at(0, 310)}`;
    fill(scene, [at(-1, eaves), at(0, 310), at(1, eaves), at(1, 400), at(-1, 400)], fade(ramp.ink, 0.6));
    stroke(scene, truss, fade(ramp.light, 0.3), 15 * near);
    stroke(scene, truss, near === 1 ? ramp.shadow : ramp.ink, 13 * near);
  }
}

export function baths(scene: Scene): void {
  const { ramp, random } = scene;
  for (const [half, height, opacity] of [
    [34, 130, 0.25],
    [72, 235, 0.72],
  ] as const) {
    const pitch = half * 2.36;
    const openings = [-5, -4, -3, -2, -1, 0, 1, 2, 3, 4, 5].map((bay) =>
      arch(400 + bay * pitch, 285, half, height, 'round'),
    );
    fill(scene, `M-600 285H1400V0H-600z${openings.join('')}`, fade(ramp.shadow, opacity));
    stroke(scene, openings.join(''), fade(ramp.light, opacity * 0.5), 2);
  }
  for (let x = 0; x < WIDTH; x += 14) block(scene, x, 22, 11, 11, fade(ramp.light, random(0.05, 0.3)));
  water(scene, 285);
}

export function works(scene: Scene): void {
  const { ramp, random } = scene;
  walls(scene, { width: 62, height: 48, isStaggered: false });
  floor(scene, 'flags');
  for (const [width, colour, count] of [
    [10, mix(ramp.mid, ramp.shadow, 0.6), 7],
    [24, ramp.ink, 4],
  ] as const) {
    for (let index = 0; index < count; index++) {
      const side = index % 2 ? 1 : -1;
      const [x, y] = [400 + side * random(60 + width * 5, 240), random(25, 150 - width * 2)];
      const pipe = `M${x} ${width < 20 ? 285 : 0}V${y + (width < 20 ? 24 : -24)}Q${x} ${y} ${x + side * 24} ${y}h${side * 400}`;
      stroke(scene, pipe, fade(ramp.light, 0.5), width + 3);
      stroke(scene, pipe, colour, width);
      for (const along of [50, 150])
        block(scene, x + side * along, y - width * 0.75, width / 2, width * 1.5, colour);
    }
  }
}

export function cave(scene: Scene): void {
  const { ramp, random } = scene;
  const centre = { x: (scene.light.x + 400) / 2, y: 270 };
  for (const [depth, radius] of [150, 215, 290, 370].entries()) {
    const rim: Corner[] = [];
    for (let angle = Math.PI * 0.9; angle < Math.PI * 2.12; angle += 0.075) {
      const [x, y] = around({ x: 0, y: 0 }, angle, radius * random(0.93, 1.06));
      const drip = Math.abs(x) < radius * 0.85 && rim.length % 3 === 0 ? random(5, radius / 5) : 0;
      rim.push([centre.x + x * 1.12, centre.y + y * 0.76 + drip]);
    }
    if (depth === 2)
      block(scene, 0, 285, WIDTH, 115, linear(scene, [0, 285], [0, HEIGHT], [ramp.mid, ramp.ink]));
    fill(
      scene,
      [...rim, [900, 340], [900, -20], [-100, -20], [-100, 340]],
      fade(depth < 2 ? ramp.shadow : ramp.ink, 0.24 + depth * 0.13),
    );
    stroke(scene, rim, fade(ramp.light, 0.3), 1.5);
  }
  for (let stone = 0; stone < 22; stone++)
    oval(scene, random(0, WIDTH), random(292, 390), random(8, 30), random(2, 6), fade(ramp.ink, 0.4));
}

export function hoard(scene: Scene): void {
  const { ramp, random } = scene;
  block(scene, 0, 285, WIDTH, 115, linear(scene, [0, 285], [0, HEIGHT], [ramp.mid, ramp.ink]));
  for (const [depth, size] of [30, 46, 70].entries()) {
    const colour = [
      mix(ramp.mid, ramp.light, 0.15),
      mix(ramp.mid, ramp.shadow, 0.6),
      mix(ramp.shadow, ramp.ink, 0.5),
    ][depth] as string;
    for (let x = random(-20, 0); x < WIDTH; x += size * 1.1) {
      const height = (Math.abs(x + size / 2 - 400) - 10 - depth * 125) * random(0.6, 1.1) * (1 + depth * 0.7);
      for (let y = 285 + depth * 12; y > Math.max(0, 285 - height); y -= size * 0.52) {
        const [left, width] = [x + random(-0.15, 0.15) * size, size * random(0.8, 1.15)];
        block(scene, left, y - size / 2, width, size / 2, mix(colour, ramp.ink, random(0, 0.25)));
        block(scene, left, y - size / 2, width, 1.5, fade(ramp.light, 0.35));
        for (const strap of [0.2, 0.74])
          block(scene, left + width * strap, y - size / 2, size / 16, size / 2, fade(ramp.light, 0.13));
      }
    }
  }
}
