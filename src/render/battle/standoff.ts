import type { StandoffPicture } from '../../game/modes/rooms/picture.ts';
import type { Context2D } from '../canvas/backend.ts';
import { CREAM, mix } from '../canvas/colours.ts';
import { drawText } from '../canvas/text.ts';
import { paintVignette } from '../scenery/atmosphere.ts';
import { paintFigure } from '../scenery/figures.ts';
import { paintMonsterScene } from '../scenery/monster.ts';
import { heroOf } from '../scenery/setting.ts';

export function paintStandoff(context: Context2D, { setting, foe, title, caption }: StandoffPicture): void {
  const scene = paintMonsterScene(context, setting, foe, true);
  paintFigure(scene, heroOf(setting, [190, 382], 140));
  paintVignette(scene);
  const colour = mix(foe.glow, CREAM, 0.3);
  drawText(context, caption, 27, 46, { font: 'plain', size: 23, colour, maxWidth: 350 });
  drawText(context, title, 24, 102, { font: 'shout', size: 58, colour: CREAM, maxWidth: 360 });
}
