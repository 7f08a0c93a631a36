import type { SKRSContext2D } from '@napi-rs/canvas';
import type { DefeatPicture, RoomPicture } from '../game/kernel/picture.ts';
import { paintVignette, paintWeather } from './air.ts';
import { BACKDROPS } from './backdrops/index.ts';
import { glow } from './brush.ts';
import { CREAM, mix } from './colours.ts';
import { paintContents } from './contents.ts';
import { paintDoorways, paintWayMarks } from './doorways.ts';
import { paintFigure } from './figures.ts';
import { drawHeading, drawText } from './lettering.ts';
import { heroOf, isUpright, paintSetting, subjectOf } from './setting.ts';

export function paintRoom(context: SKRSContext2D, { setting, doorways, title, caption }: RoomPicture): void {
  const brush = paintSetting(context, setting);
  const plan = BACKDROPS[setting.scenery.backdrop];
  paintDoorways(brush, plan, doorways);
  paintContents(brush, setting);
  const flip = subjectOf(setting).at[0] < 400;
  const heroX = flip ? 570 : 225;
  glow(brush, { x: heroX, y: 330 }, 120, brush.ramp.light, 0.3);
  paintFigure(brush, { ...heroOf(setting, [heroX, 384], 128), flip }, plan.isWet);
  paintWeather(brush, setting.scenery.weather ?? 'motes');
  paintVignette(brush);
  paintWayMarks(brush, plan, doorways);
  drawHeading(context, title, caption, mix(brush.ramp.light, CREAM, 0.35));
}

export function paintDefeat(context: SKRSContext2D, { setting, title, caption }: DefeatPicture): void {
  const brush = paintSetting(context, setting);
  paintContents(brush, setting);
  const [y, tilt] = isUpright(setting) ? [345, -92] : [322, -66];
  paintFigure(brush, { ...heroOf(setting, [400, y], 150), tilt });
  paintWeather(brush, setting.scenery.weather ?? 'snow');
  paintVignette(brush);
  drawText(context, title, 400, 110, { font: 'shout', size: 88, colour: CREAM, align: 'center' });
  drawText(context, caption, 400, 146, { font: 'plain', size: 23, colour: brush.ramp.core, align: 'center' });
}
