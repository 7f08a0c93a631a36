import type { StagePicture } from '../../game/kernel/stage-picture.ts';
import { around, block, type Corner, fill, isolated } from '../brush.ts';
import { fade, mix } from '../colours.ts';
import { HEIGHT } from '../frame.ts';
import { VIEW } from './grid.ts';
import { inked, placed, rounded, write } from './pen.ts';
import { paintSprite } from './sprites.ts';
import { type Easel, GOLD, GREEN, INK, RED, WHITE } from './theme.ts';

const CONFETTI = [GOLD, RED, GREEN, '#60a5fa', WHITE, '#f9a8d4'];
const MIDDLE = VIEW.width / 2;

export function paintConfetti(easel: Easel, width: number): void {
  for (let piece = 0; piece < 54; piece++) {
    placed(easel, [easel.between(0, width), easel.between(10, HEIGHT - 70)], 1, () => {
      easel.context.rotate(easel.between(0, 3));
      block(easel, -5, -2.5, 10, 5, CONFETTI[piece % CONFETTI.length] ?? GOLD);
    });
  }
}

export function paintRays(easel: Easel, [x, y]: Corner, colour: string): void {
  for (let ray = 0; ray < 24; ray += 2) {
    const ends = [ray, ray + 1].map((edge) => around({ x, y }, (edge * Math.PI) / 12, 600));
    fill(easel, [[x, y], ...ends], colour);
  }
}

export function paintRibbon(easel: Easel, text: string, at: Corner, size: number): void {
  const cloth = mix(easel.ramp.shadow, easel.ramp.mid, 0.15);
  const half = Math.min(340, text.length * size * 0.29 + 36);
  const tall = size * 1.45;
  for (const side of [-1, 1]) {
    const tail = `M${half - 20} ${-tall / 2 + 12}h60l-17 ${tall / 2}l17 ${tall / 2}h-60z`;
    placed(easel, at, side, () => inked(easel, tail, '#f59e0b'));
  }
  isolated(easel, () => {
    easel.context.translate(...at);
    inked(easel, rounded(-half, -tall / 2, half * 2, tall, 8), GOLD);
    fill(easel, rounded(-half + 3, -tall / 2 + 3, half * 2 - 6, tall - 6, 6), cloth);
    write(easel, text, [0, size * 0.34], size, { maxWidth: half * 2 - 36 });
  });
}

export function paintPause(easel: Easel): void {
  block(easel, 0, VIEW.y, VIEW.width, VIEW.height, fade(INK, 0.55));
  inked(easel, rounded(MIDDLE - 42, 120, 30, 92, 7) + rounded(MIDDLE + 12, 120, 30, 92, 7), WHITE, 3);
  paintRibbon(easel, 'Paused', [MIDDLE, 275], 44);
}

export function paintVictory(easel: Easel, { boss }: StagePicture): void {
  const { hero, boss: foe } = easel.theme.sprites;
  block(easel, 0, VIEW.y, VIEW.width, VIEW.height, fade(INK, 0.6));
  paintRays(easel, [MIDDLE, 270], fade(GOLD, 0.25));
  paintConfetti(easel, VIEW.width);
  paintSprite(easel, hero, [MIDDLE - 95, 368], 185);
  const prize = boss && foe.paper ? foe : { icon: 'trophy-cup', colour: GOLD };
  paintSprite(easel, prize, [MIDDLE + 95, 366], 170, { progress: 1 });
  paintRibbon(easel, 'Level won!', [MIDDLE, 102], 46);
}
