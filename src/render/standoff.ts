import type { SKRSContext2D } from '@napi-rs/canvas';
import type { StandoffPicture } from '../game/kernel/picture.ts';
import { paintVignette } from './air.ts';
import { CREAM, mix } from './colours.ts';
import { paintFigure } from './figures.ts';
import { paintLair } from './lair.ts';
import { drawText } from './lettering.ts';
import { heroOf } from './setting.ts';

export function paintStandoff(
  context: SKRSContext2D,
  { setting, foe, title, caption }: StandoffPicture,
): void {
  const brush = paintLair(context, setting, foe, true);
  paintFigure(brush, heroOf(setting, [190, 382], 140));
  paintVignette(brush);
  drawText(context, caption, 27, 46, {
    font: 'plain',
    size: 23,
    colour: mix(foe.glow, CREAM, 0.3),
    maxWidth: 350,
  });
  drawText(context, title, 24, 102, { font: 'shout', size: 58, colour: CREAM, maxWidth: 360 });
}
