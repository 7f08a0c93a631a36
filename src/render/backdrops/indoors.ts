import { arch, around, type Brush, blend, block, type Corner, fill, oval, stroke } from '../brush.ts';
import { fade, mix } from '../colours.ts';
import { HEIGHT, WIDTH } from '../frame.ts';
import { floor, project, walls, water } from './chamber.ts';

/** An arch across the whole room, with all that is outside it in shade. */
function rib(
  brush: Brush,
  nearness: number,
  height: number,
  style: 'round' | 'pointed',
  shade: number,
): void {
  const { ramp } = brush;
  const [left, base] = project(-1, 0, nearness);
  const shape = arch(400, base, 400 - left, height * nearness, style);
  fill(brush, `${shape}V-300H${left}z`, fade(ramp.ink, shade));
  stroke(brush, shape, fade(ramp.light, 0.3), 19 * nearness);
  stroke(brush, shape, mix(ramp.shadow, ramp.ink, Math.min(1, Math.max(0, nearness - 0.9))), 16 * nearness);
  for (const x of [left, WIDTH - left]) {
    for (const y of [base - 12 * nearness, base - 135 * nearness]) {
      block(brush, x - 13 * nearness, y, 26 * nearness, 12 * nearness, mix(ramp.shadow, ramp.ink, 0.4));
    }
  }
}

export function hall(brush: Brush): void {
  walls(brush, { width: 44, height: 22, isStaggered: true });
  floor(brush, 'flags');
  rib(brush, 1, 350, 'pointed', 0.4);
  rib(brush, 1.78, 300, 'pointed', 0.5);
}

export function cellar(brush: Brush): void {
  walls(brush, { width: 36, height: 17, isStaggered: true });
  floor(brush, 'flags');
  rib(brush, 1, 262, 'round', 0.55);
  rib(brush, 1.8, 235, 'round', 0.7);
}

export function corridor(brush: Brush): void {
  walls(brush, { width: 55, height: 84, isStaggered: false }, 0.5);
  floor(brush, 'boards', 0.5);
  const runner = [
    project(-0.36, 0, 2.6),
    project(-0.36, 0, 0.5),
    project(0.36, 0, 0.5),
    project(0.36, 0, 2.6),
  ];
  fill(brush, runner, blend(brush, [0, 245], [0, HEIGHT], [brush.ramp.light, brush.ramp.mid]));
  stroke(brush, runner, fade(brush.ramp.core, 0.4), 3);
  for (const nearness of [0.5, 0.64, 0.83, 1.1]) rib(brush, nearness, 290, 'round', 0.3);
}

export function salon(brush: Brush): void {
  const { ramp } = brush;
  walls(brush, { width: 20, height: 420, isStaggered: false });
  const rail = [project(-1, 52, 2), project(-1, 52, 1), project(1, 52, 1), project(1, 52, 2)];
  fill(brush, [...rail, [WIDTH, HEIGHT], [0, HEIGHT]], fade(ramp.shadow, 0.7));
  stroke(brush, rail, fade(ramp.light, 0.45), 3);
  for (let x = 188; x < 600; x += 54) stroke(brush, `M${x} 243h44v32h-44z`, fade(ramp.light, 0.2), 2);
  floor(brush, 'chequer');
  const velvet = mix(ramp.shadow, ramp.mid, 0.15);
  for (const [edge, side] of [
    [0, 1],
    [WIDTH, -1],
  ] as const) {
    for (const [fold, reach] of [230, 185, 140, 95, 50].entries()) {
      const drape = `M${edge} 0h${side * reach}q${-side * 20} 110 ${side * (24 - fold * 5 - reach)} 170L${edge + side * (42 - fold * 8)} 400H${edge}`;
      fill(brush, drape, fold % 2 ? ramp.ink : velvet);
    }
  }
  for (let x = 80; x < WIDTH; x += 160) {
    for (const [fold, drop] of [44, 32, 20].entries())
      oval(brush, x, -4, 92, drop, fold % 2 ? ramp.ink : velvet);
  }
}

export function timber(brush: Brush): void {
  const { ramp } = brush;
  walls(brush, { width: 150, height: 19, isStaggered: true });
  floor(brush, 'boards');
  for (const near of [1, 1.75]) {
    const at = (across: number, height: number): Corner => project(across, height, near);
    const eaves = near === 1 ? 205 : 182;
    const truss = `M${at(-1, 0)}L${at(-1, eaves)}L${at(0, 310)}L${at(1, eaves)}L${at(1, 0)}M${at(-1, eaves)}L${at(1, eaves)}M${at(-1, eaves - 50)}L${at(-0.76, eaves)}M${at(1, eaves - 50)}L${at(0.76, eaves)}M${at(0, eaves)}L${at(0, 310)}`;
    fill(brush, [at(-1, eaves), at(0, 310), at(1, eaves), at(1, 400), at(-1, 400)], fade(ramp.ink, 0.6));
    stroke(brush, truss, fade(ramp.light, 0.3), 15 * near);
    stroke(brush, truss, near === 1 ? ramp.shadow : ramp.ink, 13 * near);
  }
}

export function baths(brush: Brush): void {
  const { ramp, between } = brush;
  for (const [half, height, opacity] of [
    [34, 130, 0.25],
    [72, 235, 0.72],
  ] as const) {
    const pitch = half * 2.36;
    const openings = [-5, -4, -3, -2, -1, 0, 1, 2, 3, 4, 5].map((bay) =>
      arch(400 + bay * pitch, 285, half, height, 'round'),
    );
    fill(brush, `M-600 285H1400V0H-600z${openings.join('')}`, fade(ramp.shadow, opacity));
    stroke(brush, openings.join(''), fade(ramp.light, opacity * 0.5), 2);
  }
  for (let x = 0; x < WIDTH; x += 14) block(brush, x, 22, 11, 11, fade(ramp.light, between(0.05, 0.3)));
  water(brush, 285);
}

export function works(brush: Brush): void {
  const { ramp, between } = brush;
  walls(brush, { width: 62, height: 48, isStaggered: false });
  floor(brush, 'flags');
  for (const [width, colour, count] of [
    [10, mix(ramp.mid, ramp.shadow, 0.6), 7],
    [24, ramp.ink, 4],
  ] as const) {
    for (let index = 0; index < count; index++) {
      const side = index % 2 ? 1 : -1;
      const [x, y] = [400 + side * between(60 + width * 5, 240), between(25, 150 - width * 2)];
      const pipe = `M${x} ${width < 20 ? 285 : 0}V${y + (width < 20 ? 24 : -24)}Q${x} ${y} ${x + side * 24} ${y}h${side * 400}`;
      stroke(brush, pipe, fade(ramp.light, 0.5), width + 3);
      stroke(brush, pipe, colour, width);
      for (const along of [50, 150])
        block(brush, x + side * along, y - width * 0.75, width / 2, width * 1.5, colour);
    }
  }
}

export function cave(brush: Brush): void {
  const { ramp, between } = brush;
  const centre = { x: (brush.light.x + 400) / 2, y: 270 };
  for (const [depth, radius] of [150, 215, 290, 370].entries()) {
    const rim: Corner[] = [];
    for (let angle = Math.PI * 0.9; angle < Math.PI * 2.12; angle += 0.075) {
      const [x, y] = around({ x: 0, y: 0 }, angle, radius * between(0.93, 1.06));
      const drip = Math.abs(x) < radius * 0.85 && rim.length % 3 === 0 ? between(5, radius / 5) : 0;
      rim.push([centre.x + x * 1.12, centre.y + y * 0.76 + drip]);
    }
    if (depth === 2)
      block(brush, 0, 285, WIDTH, 115, blend(brush, [0, 285], [0, HEIGHT], [ramp.mid, ramp.ink]));
    fill(
      brush,
      [...rim, [900, 340], [900, -20], [-100, -20], [-100, 340]],
      fade(depth < 2 ? ramp.shadow : ramp.ink, 0.24 + depth * 0.13),
    );
    stroke(brush, rim, fade(ramp.light, 0.3), 1.5);
  }
  for (let stone = 0; stone < 22; stone++)
    oval(brush, between(0, WIDTH), between(292, 390), between(8, 30), between(2, 6), fade(ramp.ink, 0.4));
}

export function hoard(brush: Brush): void {
  const { ramp, between } = brush;
  block(brush, 0, 285, WIDTH, 115, blend(brush, [0, 285], [0, HEIGHT], [ramp.mid, ramp.ink]));
  for (const [depth, size] of [30, 46, 70].entries()) {
    const colour = [
      mix(ramp.mid, ramp.light, 0.15),
      mix(ramp.mid, ramp.shadow, 0.6),
      mix(ramp.shadow, ramp.ink, 0.5),
    ][depth] as string;
    for (let x = between(-20, 0); x < WIDTH; x += size * 1.1) {
      const height =
        (Math.abs(x + size / 2 - 400) - 10 - depth * 125) * between(0.6, 1.1) * (1 + depth * 0.7);
      for (let y = 285 + depth * 12; y > Math.max(0, 285 - height); y -= size * 0.52) {
        const [left, width] = [x + between(-0.15, 0.15) * size, size * between(0.8, 1.15)];
        block(brush, left, y - size / 2, width, size / 2, mix(colour, ramp.ink, between(0, 0.25)));
        block(brush, left, y - size / 2, width, 1.5, fade(ramp.light, 0.35));
        for (const strap of [0.2, 0.74])
          block(brush, left + width * strap, y - size / 2, size / 16, size / 2, fade(ramp.light, 0.13));
      }
    }
  }
}
