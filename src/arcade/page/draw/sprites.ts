import type { ArcadeArt, ArcadeSpriteKind } from '../../../game/arcade/level.ts';
import type { Sprite } from '../../../game/pictures/sprites.ts';
import { fade } from '../../../render/canvas/colours.ts';
import { block, radial } from '../../../render/canvas/shapes.ts';
import { write } from '../../../render/platformer/outlined-shapes.ts';
import { paintSprite } from '../../../render/platformer/sprites.ts';
import { PLAIN_FLYER, type Theme, WHITE } from '../../../render/platformer/theme.ts';
import { paintWarning } from '../../../render/platformer/threats.ts';
import { centred, type Stamp, type View } from './view.ts';

export function spriteOf(theme: Theme, kind: ArcadeSpriteKind): Sprite | undefined {
  const sprites: ArcadeArt['sprites'] = theme.sprites;
  return sprites[kind] ?? (kind === 'flyer' ? PLAIN_FLYER : undefined);
}

/** Its foot is the origin. `tint` is laid over it, and `progress` is how complete a paper is. */
export function spriteStamp(
  view: View,
  kind: ArcadeSpriteKind,
  size: number,
  tint = '',
  progress = 0,
): Stamp {
  const half = Math.ceil(size * 0.66) + 6;
  const box = { x: -half, y: 10 - half * 2, width: half * 2, height: half * 2 };
  const key = `${kind} ${size} ${progress}`;
  const stamp = view.stamp(key, box, (scene) =>
    paintSprite(scene, spriteOf(scene.theme, kind) ?? {}, [0, -1], size, { progress }),
  );
  return view.tinted(key, stamp, tint);
}

export function haloStamp(view: View, colour: string, radius: number): Stamp {
  return view.stamp(`halo ${colour} ${radius}`, centred(radius), (scene) => {
    const light = radial(
      scene,
      { x: 0, y: 0 },
      radius,
      [0.75, 0.4, 0.12, 0].map((share) => fade(colour, share)),
    );
    block(scene, -radius, -radius, radius * 2, radius * 2, light);
  });
}

export function warningStamp(view: View): Stamp {
  return view.stamp('warning', centred(22), (scene) => paintWarning(scene, [0, 0], 1.35));
}

/** The origin is the middle of its baseline. */
export function labelStamp(view: View, text: string, colour = WHITE): Stamp {
  const half = Math.min(90, text.length * 9 + 10);
  return view.stamp(`label ${colour} ${text}`, { x: -half, y: -22, width: half * 2, height: 30 }, (scene) =>
    write(scene, text, [0, 0], 17, { colour, maxWidth: half * 2 - 8 }),
  );
}
