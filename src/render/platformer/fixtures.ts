import { fade, mix } from '../canvas/colours.ts';
import { round } from '../canvas/path-data.ts';
import { block, fill, glow, linear, oval, stroke } from '../canvas/shapes.ts';
import { TILE } from './grid.ts';
import { outlined, outlinedLine, placed, rounded } from './outlined-shapes.ts';
import { paintSprite } from './sprites.ts';
import { GOLD, GREEN, INK, type ThemedScene, WHITE } from './theme.ts';

// Each of these fills one tile, whose top left corner is the origin.
const { width: W, height: H } = TILE;
const WAVE = `M0 7q${W / 4} -8 ${W / 2} 0t${W / 2} 0`;

export function paintPlatform(scene: ThemedScene): void {
  const { platform } = scene.theme;
  outlined(scene, rounded(0, 1, W, 12, 3), platform, 1.6);
  for (const x of [7, W - 7]) oval(scene, x, 8, 1.7, 1.7, mix(platform, INK, 0.6));
  block(scene, 1, 1, W - 2, 3, mix(platform, '#ffffff', 0.45));
}

export function paintLadder(scene: ThemedScene): void {
  const { style, colour } = scene.theme.ladder;
  if (style === 'rungs') {
    outlinedLine(scene, `M13 2V${H - 1}M42 2V${H - 1}M13 8H42M13 23H42M13 38H42`, colour, 4);
    return;
  }
  outlinedLine(scene, `M27 0q10 11 0 22.5t0 22.5`, mix(colour, INK, 0.25), 5);
  outlined(scene, 'M32 13q6-13 18-8q-4 13-18 8zM22 35q-6-13-18-8q4 13 18 8z', colour, 1.3);
}

export function paintWater(scene: ThemedScene, isSurface: boolean): void {
  const { water } = scene.theme;
  fill(scene, isSurface ? `${WAVE}V${H}H0z` : `M0 0H${W}V${H}H0z`, fade(water, 0.88));
  if (isSurface) stroke(scene, WAVE, mix(water, '#ffffff', 0.85), 3);
  else stroke(scene, 'M8 20q5 4 10 0q5 4 10 0', mix(water, '#ffffff', 0.25), 1.5);
}

export function paintLava(scene: ThemedScene, isSurface: boolean): void {
  const { lava } = scene.theme;
  const hot = mix(lava, '#fff7a0', 0.7);
  const tongues = `M0 14q7 0 9-13q2 13 9.3 13q7 0 9-13q2 13 9.3 13q7 0 9-13q2 13 9.4 13`;
  if (isSurface) {
    stroke(scene, tongues, INK, 3);
    fill(scene, `${tongues}V${H}H0z`, linear(scene, [0, 0], [0, H], [hot, lava, lava]));
  } else block(scene, 0, 0, W, H, lava);
  oval(scene, 15, 29, 4, 4, hot);
  oval(scene, 39, 35, 2.6, 2.6, hot);
}

export function paintChute(scene: ThemedScene): void {
  outlined(scene, rounded(2, 2, W - 4, H - 4, 6), '#94a3b8');
  outlined(scene, round(W / 2, H / 2, 15), INK);
  stroke(scene, round(W / 2, H / 2, 16), GOLD, 3);
}

export function paintCheckpoint(scene: ThemedScene): void {
  paintSprite(scene, scene.theme.sprites.checkpoint, [W / 2, H - 2], 35);
}

export function paintPadlock(scene: ThemedScene): void {
  outlinedLine(scene, 'M-6 -2v-5a6 6 0 0 1 12 0v5', WHITE, 2.6);
  outlined(scene, rounded(-10, -3, 20, 15, 3), GOLD, 1.6);
  stroke(scene, 'M0 2v5', INK, 3);
}

export function paintGate(scene: ThemedScene): void {
  outlinedLine(scene, `M7 2V43M20.6 2V43M34.3 2V43M48 2V43M4 7H51M4 38H51`, '#aab4c4', 4);
  placed(scene, [W / 2, 22], 1, () => paintPadlock(scene));
}

/** Shut, it is planks and a padlock. Open, it is a lit doorway with an arrow into it. */
export function paintExit(scene: ThemedScene, isOpen: boolean): void {
  const door = `M8 ${H - 1}V19a19.5 19.5 0 0 1 39 0V${H - 1}z`;
  if (isOpen) glow(scene, { x: W / 2, y: H / 2 }, 62, '#fff2a8', 0.9);
  outlinedLine(scene, door, isOpen ? GREEN : '#cbd5e1', 6);
  fill(scene, door, isOpen ? '#fffbe0' : '#7a4520');
  if (isOpen) {
    outlined(scene, 'M15 21h12v-8l14 13l-14 13v-8h-12z', '#16a34a', 1.2);
    return;
  }
  stroke(scene, 'M18 4V43M27.5 1V43M37 4V43', '#4a2810', 1.5);
  placed(scene, [W / 2, 25], 0.9, () => paintPadlock(scene));
}
