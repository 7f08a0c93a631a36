import type { TableauPicture } from '../../game/modes/dialogue/picture.ts';
import type { CastMember } from '../../game/pictures/sprites.ts';
import type { Context2D } from '../canvas/backend.ts';
import { fade } from '../canvas/colours.ts';
import { HEIGHT, WIDTH } from '../canvas/frame.ts';
import { block, oval } from '../canvas/shapes.ts';
import { paintWeather } from '../scenery/atmosphere.ts';
import { paintBackdrop } from './backdrops.ts';
import { TILE } from './grid.ts';
import { paintBlock } from './ground.ts';
import { paintConfetti, paintRays, paintRibbon } from './overlays.ts';
import { paintSprite } from './sprites.ts';
import { INK, themedScene } from './theme.ts';

const FLOOR = HEIGHT - TILE.height;

function sizeOf({ size, like, doll }: CastMember): number {
  return size ?? (like === 'boss' ? 215 : like === 'hero' || doll ? 165 : 150);
}

/** The cast stands in a row, evenly spaced, and each faces the middle. */
export function paintCutscene(context: Context2D, picture: Omit<TableauPicture, 'kind' | 'alt'>): void {
  const { cast, mood, progress } = picture;
  const scene = themedScene(context, picture.art, picture.colour);
  paintBackdrop(scene);
  if (mood === 'title' || mood === 'party') paintRays(scene, [WIDTH / 2, 280], '#ffffff26');
  for (let x = 0; x < WIDTH; x += TILE.width)
    paintBlock(scene, [x, FLOOR], { cell: [x / TILE.width, 0], open: { top: true } });
  if (mood === 'gloom') block(scene, 0, 0, WIDTH, HEIGHT, fade(INK, 0.6));
  if (mood === 'party') paintConfetti(scene, WIDTH);
  const total = cast.reduce((sum, member) => sum + sizeOf(member), 0);
  const gap = Math.min(90, (WIDTH - total) / (cast.length + 1));
  let left = (WIDTH - total - gap * (cast.length - 1)) / 2;
  for (const member of cast) {
    const size = sizeOf(member);
    const x = left + size / 2;
    const sprite = member.like ? scene.theme.sprites[member.like] : member;
    oval(scene, x, FLOOR + 3, size * 0.36, 5, fade(INK, 0.35));
    paintSprite(scene, sprite, [x, FLOOR + 1 - (member.lift ?? 0)], size, {
      facesLeft: x > WIDTH / 2 + 1,
      progress: member.like || mood === 'gloom' ? progress : 1,
    });
    left += size + gap;
  }
  if (mood === 'gloom') paintWeather(scene, 'rain');
  if (picture.title) paintRibbon(scene, picture.title, [WIDTH / 2, mood ? 64 : 52], mood ? 52 : 36);
}
