import { fade, mix } from '../../../render/canvas/colours.ts';
import { round } from '../../../render/canvas/path-data.ts';
import { block, fill, linear, oval, stroke } from '../../../render/canvas/shapes.ts';
import { outlined, outlinedLine, placed, rounded } from '../../../render/platformer/outlined-shapes.ts';
import { GOLD, INK, RED, type ThemedScene, WHITE } from '../../../render/platformer/theme.ts';
import { UNITS } from './view.ts';

// Each of these fills one tile, whose top left corner is the origin. A `phase` runs from 0 to 1 and repeats.

export const STEEL = '#94a3b8';

function surface(phase: number, level: number, rise: number): string {
  const points = Array.from({ length: 13 }, (_, step) => {
    const x = step * 5 - 5;
    return `${x} ${level + Math.sin((x / UNITS + phase) * Math.PI * 2) * rise}`;
  });
  return `M${points.join('L')}`;
}

/** `depth` counts the tiles of water above. */
export function paintWater(scene: ThemedScene, depth: number, isSurface: boolean, phase: number): void {
  const { water } = scene.theme;
  const tones = [depth, depth + 1].map((at) => fade(mix(water, '#061438', Math.min(at, 8) * 0.045), 0.93));
  const body = linear(scene, [0, 0], [0, UNITS], tones);
  if (!isSurface) {
    block(scene, 0, 0, UNITS, UNITS, body);
    return;
  }
  fill(scene, `${surface(0.3 - phase, 5, 2)}V50H-5z`, fade(mix(water, WHITE, 0.5), 0.6));
  fill(scene, `${surface(phase, 8, 2.5)}V50H-5z`, body);
  stroke(scene, surface(phase, 8, 2.5), mix(water, WHITE, 0.85), 2.5);
}

/** Weed on the bed of the water, pale enough never to be taken for a thing to touch. */
export function paintWeed(scene: ThemedScene, colour: string, phase: number): void {
  for (const [x, tall] of [
    [14, 30],
    [24, 44],
    [35, 24],
  ] as const) {
    const sway = Math.sin(phase * Math.PI * 2 + x) * 4;
    stroke(
      scene,
      `M${x} 52q${-5 - sway} ${-tall / 4} 0 ${-tall / 2}t${sway} ${-tall / 2}`,
      mix(scene.theme.water, colour, 0.45),
      4.5,
    );
  }
}

export function paintBubbles(scene: ThemedScene, phase: number): void {
  const colour = fade(WHITE, Math.sin(phase * Math.PI) * 0.35);
  stroke(scene, round(18, 44 - phase * 30, 3) + round(30, 36 - phase * 30, 1.8), colour, 1.2);
}

export function paintLava(scene: ThemedScene, isSurface: boolean, phase: number): void {
  const { lava } = scene.theme;
  const hot = mix(lava, '#fff7a0', 0.75);
  if (isSurface) {
    fill(scene, `${surface(phase, 14, 3)}V50H-5z`, linear(scene, [0, 10], [0, UNITS], [hot, lava, lava]));
    stroke(scene, surface(phase, 14, 3), '#fffbd0', 2.5);
  } else block(scene, 0, 0, UNITS, UNITS, lava);
  for (const [x, start] of [
    [13, 0],
    [36, 0.45],
  ] as const) {
    const age = (phase + start) % 1;
    const size = Math.sin(age * Math.PI) * 4;
    oval(scene, x, 45 - age * 24, size, size, fade(hot, 0.8));
  }
}

export function paintHeat(scene: ThemedScene): void {
  const { lava } = scene.theme;
  block(
    scene,
    0,
    -50,
    UNITS,
    70,
    linear(scene, [0, -50], [0, 20], [fade(lava, 0), fade(lava, 0.16), fade(lava, 0.6)]),
  );
}

export function paintPit(scene: ThemedScene): void {
  block(scene, 0, -50, UNITS, 100, linear(scene, [0, -50], [0, UNITS], [fade(INK, 0), fade(INK, 0.35), INK]));
}

/** It runs on past each end that has a neighbour, so that a row of them is one plank. */
export function paintPlank(scene: ThemedScene, isFirst: boolean, isLast: boolean): void {
  const { platform } = scene.theme;
  const [left, right] = [isFirst ? 2 : -10, isLast ? 48 : 60];
  for (const x of [isFirst && 10, isLast && 30])
    if (x) outlined(scene, `M${x} 14h10l-5 8z`, mix(platform, INK, 0.4), 1.5);
  outlined(scene, rounded(left, 2, right - left, 13, 4), platform, 2);
  fill(scene, rounded(left, 2, right - left, 4, 2), mix(platform, WHITE, 0.45));
  stroke(scene, 'M17 10h14', mix(platform, INK, 0.25), 1.3);
  for (const x of [8, 42]) oval(scene, x, 10, 1.6, 1.6, mix(platform, INK, 0.6));
}

export function paintCrumbling(scene: ThemedScene): void {
  const colour = mix(scene.theme.platform, '#f5ead2', 0.6);
  for (const piece of [
    'M2 2h14l-3 7l3 9l-11-2z',
    'M20 2h11l4 8l-4 11l-11-3l-3-9z',
    'M35 2h13l-2 13l-10 3l3-8z',
  ])
    outlined(scene, piece, colour, 1.5);
}

export function paintClimb(scene: ThemedScene, isTop: boolean): void {
  const { style, colour } = scene.theme.ladder;
  if (style === 'rungs') outlinedLine(scene, 'M11 -5V55M39 -5V55M11 4H39M11 21H39M11 37.5H39', colour, 4);
  else {
    outlinedLine(scene, 'M25 -25q-9 12.5 0 25t0 25t0 25t0 25', mix(colour, INK, 0.25), 5);
    outlined(scene, 'M30 16q6-13 18-8q-4 13-18 8zM20 40q-6-13-18-8q4 13 18 8z', colour, 1.3);
  }
  if (isTop) outlined(scene, rounded(3, 2, 44, 6, 3), colour, 1.6);
}

export function paintSpikes(scene: ThemedScene): void {
  for (const x of [1, 17, 33]) {
    outlined(scene, `M${x + 1} 50l7-27l7 27z`, '#e5e9f0', 1.6);
    fill(scene, `M${x + 8} 23l7 27h-7z`, STEEL);
    fill(scene, `M${x + 8} 23l3 11h-6z`, RED);
  }
}

export function paintSpring(scene: ThemedScene, height: number): void {
  const coil = Array.from({ length: 5 }, (_, turn) => `${turn % 2 ? 35 : 15} ${46 - (turn * height) / 4}`);
  outlinedLine(scene, `M${coil.join('L')}`, '#e5e9f0', 3);
  outlined(scene, rounded(8, 45, 34, 5, 2), STEEL, 1.6);
  outlined(scene, rounded(4, 38 - height, 42, 9, 4), '#22c55e', 2);
  fill(scene, `M25 ${39 - height}l6 6h-12z`, WHITE);
}

export function paintBelt(scene: ThemedScene, direction: number, phase: number): void {
  block(scene, 0, 0, UNITS, 22, INK);
  block(scene, 0, 3, UNITS, 16, '#475569');
  placed(scene, [25, 11], direction, () => {
    for (let x = -50; x < 50; x += 25) stroke(scene, `M${x + phase * 25} -4.5l6 4.5l-6 4.5`, GOLD, 3.5);
  });
}

export function paintCurrent(scene: ThemedScene, direction: number, phase: number): void {
  placed(scene, [25, 25], direction, () => {
    for (const x of [-50, 0]) {
      const streak = `M${x + phase * 50 - 14} 0h26m-6-5l6 5l-6 5`;
      stroke(scene, streak, fade(INK, 0.15), 4);
      stroke(scene, streak, fade(WHITE, 0.45), 2);
    }
  });
}

function paintCasing(scene: ThemedScene): void {
  outlined(scene, rounded(2, 2, 46, 46, 6), linear(scene, [0, 0], [0, UNITS], [STEEL, '#475569']));
  for (const x of [8, 42]) for (const y of [8, 42]) oval(scene, x, y, 1.8, 1.8, INK);
}

export function paintMuzzle(scene: ThemedScene, colour: string): void {
  paintCasing(scene);
  outlined(scene, round(25, 25, 13), INK);
  stroke(scene, round(25, 25, 14), colour, 3);
}

export function paintNozzle(scene: ThemedScene): void {
  paintCasing(scene);
  outlined(scene, rounded(9, 2, 32, 7, 2), RED, 1.6);
  outlined(scene, 'M25 16q12 13 8 21t-16 0q-3-7 3-12q1 5 3 4q3-5 2-13z', '#fb923c', 1.2);
}

export function paintBars(scene: ThemedScene): void {
  outlinedLine(scene, 'M9 -5V55M25 -5V55M41 -5V55M4 6H46M4 44H46', '#c3ccda', 4);
}
