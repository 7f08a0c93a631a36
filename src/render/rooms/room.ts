import type { DefeatPicture, RoomPicture } from '../../game/pictures/place.ts';
import type { Context2D } from '../canvas/backend.ts';
import { CREAM, mix } from '../canvas/colours.ts';
import { glow } from '../canvas/shapes.ts';
import { drawHeading, drawText } from '../canvas/text.ts';
import { paintVignette, paintWeather } from '../scenery/atmosphere.ts';
import { BACKDROPS } from '../scenery/backdrops/index.ts';
import { paintContents } from '../scenery/contents.ts';
import { paintFigure } from '../scenery/figures.ts';
import { heroOf, isUpright, paintSetting, subjectOf } from '../scenery/setting.ts';
import { paintDoorways, paintWayMarks } from './doorways.ts';

export function paintRoom(context: Context2D, { setting, doorways, title, caption }: RoomPicture): void {
  const scene = paintSetting(context, setting);
  const plan = BACKDROPS[setting.scenery.backdrop];
  paintDoorways(scene, plan, doorways);
  paintContents(scene, setting);
  const flip = subjectOf(setting).at[0] < 400;
  const heroX = flip ? 570 : 225;
  glow(scene, { x: heroX, y: 330 }, 120, scene.ramp.light, 0.3);
  paintFigure(scene, { ...heroOf(setting, [heroX, 384], 128), flip }, plan.isWet);
  paintWeather(scene, setting.scenery.weather ?? 'motes');
  paintVignette(scene);
  paintWayMarks(scene, plan, doorways);
  drawHeading(context, title, caption, mix(scene.ramp.light, CREAM, 0.35));
}

export function paintDefeat(context: Context2D, { setting, title, caption }: DefeatPicture): void {
  const scene = paintSetting(context, setting);
  paintContents(scene, setting);
  const [y, tilt] = isUpright(setting) ? [345, -92] : [322, -66];
  paintFigure(scene, { ...heroOf(setting, [400, y], 150), tilt });
  paintWeather(scene, setting.scenery.weather ?? 'snow');
  paintVignette(scene);
  drawText(context, title, 400, 110, { font: 'shout', size: 88, colour: CREAM, align: 'center' });
  drawText(context, caption, 400, 146, { font: 'plain', size: 23, colour: scene.ramp.core, align: 'center' });
}
