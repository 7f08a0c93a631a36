import type { SKRSContext2D } from '@napi-rs/canvas';
import type { CastMember } from '../../game/content/schema/stage-art.ts';
import type { TableauPicture } from '../../game/kernel/stage-picture.ts';
import { paintWeather } from '../air.ts';
import { block, oval } from '../brush.ts';
import { fade } from '../colours.ts';
import { HEIGHT, WIDTH } from '../frame.ts';
import { paintBackdrop } from './backdrops.ts';
import { TILE } from './grid.ts';
import { paintBlock } from './ground.ts';
import { paintConfetti, paintRays, paintRibbon } from './overlays.ts';
import { paintSprite } from './sprites.ts';
import { easelFor, INK } from './theme.ts';

const FLOOR = HEIGHT - TILE.height;

function sizeOf({ size, like, doll }: CastMember): number {
  return size ?? (like === 'boss' ? 215 : like === 'hero' || doll ? 165 : 150);
}

/** The cast stands in a row, evenly spaced, and each faces the middle. */
export function paintTableau(context: SKRSContext2D, picture: TableauPicture): void {
  const { cast, mood, progress } = picture;
  const easel = easelFor(context, picture.art, picture.colour);
  paintBackdrop(easel, 0);
  if (mood === 'title' || mood === 'party') paintRays(easel, [WIDTH / 2, 280], '#ffffff26');
  for (let x = 0; x < WIDTH; x += TILE.width)
    paintBlock(easel, [x, FLOOR], { seed: String(x * 7919), open: { top: true } });
  if (mood === 'gloom') block(easel, 0, 0, WIDTH, HEIGHT, fade(INK, 0.6));
  if (mood === 'party') paintConfetti(easel, WIDTH);
  const total = cast.reduce((sum, member) => sum + sizeOf(member), 0);
  const gap = Math.min(90, (WIDTH - total) / (cast.length + 1));
  let left = (WIDTH - total - gap * (cast.length - 1)) / 2;
  for (const member of cast) {
    const size = sizeOf(member);
    const x = left + size / 2;
    const sprite = member.like ? easel.theme.sprites[member.like] : member;
    oval(easel, x, FLOOR + 3, size * 0.36, 5, fade(INK, 0.35));
    paintSprite(easel, sprite, [x, FLOOR + 1 - (member.lift ?? 0)], size, {
      facesLeft: x > WIDTH / 2 + 1,
      progress: member.like || mood === 'gloom' ? progress : 1,
    });
    left += size + gap;
  }
  if (mood === 'gloom') paintWeather(easel, 'rain');
  paintRibbon(easel, picture.title, [WIDTH / 2, mood ? 64 : 52], mood ? 52 : 36);
}
