import type { PlatformerPicture } from '../../game/modes/platformer/picture-data.ts';
import { fade, mix } from '../canvas/colours.ts';
import { HEIGHT } from '../canvas/frame.ts';
import { around, block, type Corner, fill, isolated } from '../canvas/shapes.ts';
import { VIEW } from './grid.ts';
import { outlined, placed, rounded, write } from './outlined-shapes.ts';
import { paintSprite } from './sprites.ts';
import { GOLD, GREEN, INK, RED, type ThemedScene, WHITE } from './theme.ts';

export const CONFETTI = [GOLD, RED, GREEN, '#60a5fa', WHITE, '#f9a8d4'];
const MIDDLE = VIEW.width / 2;

export function paintConfetti(scene: ThemedScene, width: number): void {
  for (let piece = 0; piece < 54; piece++) {
    placed(scene, [scene.random(0, width), scene.random(10, HEIGHT - 70)], 1, () => {
      scene.context.rotate(scene.random(0, 3));
      block(scene, -5, -2.5, 10, 5, CONFETTI[piece % CONFETTI.length] ?? GOLD);
    });
  }
}

export function paintRays(scene: ThemedScene, [x, y]: Corner, colour: string): void {
  for (let ray = 0; ray < 24; ray += 2) {
    const ends = [ray, ray + 1].map((edge) => around({ x, y }, (edge * Math.PI) / 12, 600));
    fill(scene, [[x, y], ...ends], colour);
  }
}

export function paintRibbon(scene: ThemedScene, text: string, at: Corner, size: number): void {
  const cloth = mix(scene.ramp.shadow, scene.ramp.mid, 0.15);
  const half = Math.min(340, text.length * size * 0.29 + 36);
  const tall = size * 1.45;
  for (const side of [-1, 1]) {
    const tail = `M${half - 20} ${-tall / 2 + 12}h60l-17 ${tall / 2}l17 ${tall / 2}h-60z`;
    placed(scene, at, side, () => outlined(scene, tail, '#f59e0b'));
  }
  isolated(scene, () => {
    scene.context.translate(...at);
    outlined(scene, rounded(-half, -tall / 2, half * 2, tall, 8), GOLD);
    fill(scene, rounded(-half + 3, -tall / 2 + 3, half * 2 - 6, tall - 6, 6), cloth);
    write(scene, text, [0, size * 0.34], size, { maxWidth: half * 2 - 36 });
  });
}

export function paintPause(scene: ThemedScene): void {
  block(scene, 0, VIEW.y, VIEW.width, VIEW.height, fade(INK, 0.55));
  outlined(scene, rounded(MIDDLE - 42, 120, 30, 92, 7) + rounded(MIDDLE + 12, 120, 30, 92, 7), WHITE, 3);
  paintRibbon(scene, 'Paused', [MIDDLE, 275], 44);
}

export function paintVictory(scene: ThemedScene, { boss }: PlatformerPicture): void {
  const { hero, boss: foe } = scene.theme.sprites;
  block(scene, 0, VIEW.y, VIEW.width, VIEW.height, fade(INK, 0.6));
  paintRays(scene, [MIDDLE, 270], fade(GOLD, 0.25));
  paintConfetti(scene, VIEW.width);
  paintSprite(scene, hero, [MIDDLE - 95, 368], 185);
  const prize = boss && foe.paper ? foe : { icon: 'trophy-cup', colour: GOLD };
  paintSprite(scene, prize, [MIDDLE + 95, 366], 170, { progress: 1 });
  paintRibbon(scene, 'Level won!', [MIDDLE, 102], 46);
}
