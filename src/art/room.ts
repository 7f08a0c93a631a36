import type { SKRSContext2D } from '@napi-rs/canvas';
import type { DefeatPicture, RoomPicture, Setting } from '../game/kernel/picture.ts';
import { paintFog, paintVignette, paintWeather } from './air.ts';
import { BACKDROPS } from './backdrops/index.ts';
import { glow, type Stage, stroke } from './brush.ts';
import { AMBER, CREAM, mix } from './colours.ts';
import { paintDoorways, paintWayMarks } from './doorways.ts';
import { paintFigure } from './figures.ts';
import { drawHeading, drawText } from './lettering.ts';
import { heroOf, isUpright, paintSetting, subjectOf } from './setting.ts';

export function paintContents(stage: Stage, setting: Setting): void {
  const { scenery } = setting;
  const subject = subjectOf(setting);
  const [x, y] = subject.at;
  // A dark shape needs something bright behind it, wherever the light is.
  if (!subject.look) glow(stage, { x, y: y - subject.size / 2 }, subject.size, stage.ramp.light, 0.45);
  paintFog(stage, scenery.fog ?? 0.3);
  if (scenery.ribbon) {
    const ribbon = `M-10 392C120 330 200 410 330 352S${x - 60} 400 ${x} ${y - 30}`;
    stroke(stage, ribbon, mix(scenery.ribbon, '#000000', 0.6), 11);
    stroke(stage, ribbon, scenery.ribbon, 7);
  }
  for (const figure of [subject, ...(scenery.props ?? [])]) {
    paintFigure(stage, { at: [660, 372], size: 70, ...figure }, BACKDROPS[scenery.backdrop].isWet);
  }
  if (scenery.sign) {
    drawText(stage.context, scenery.sign, 400, 140, {
      font: 'shout',
      size: 27,
      colour: AMBER,
      align: 'center',
      maxWidth: 190,
    });
  }
}

export function paintRoom(context: SKRSContext2D, { setting, doorways, title, caption }: RoomPicture): void {
  const stage = paintSetting(context, setting);
  const plan = BACKDROPS[setting.scenery.backdrop];
  paintDoorways(stage, plan, doorways);
  paintContents(stage, setting);
  const flip = subjectOf(setting).at[0] < 400;
  const heroX = flip ? 570 : 225;
  glow(stage, { x: heroX, y: 330 }, 120, stage.ramp.light, 0.3);
  paintFigure(stage, { ...heroOf(setting, [heroX, 384], 128), flip }, plan.isWet);
  paintWeather(stage, setting.scenery.weather ?? 'motes');
  paintVignette(stage);
  paintWayMarks(stage, plan, doorways);
  drawHeading(context, title, caption, mix(stage.ramp.light, CREAM, 0.35));
}

export function paintDefeat(context: SKRSContext2D, { setting, title, caption }: DefeatPicture): void {
  const stage = paintSetting(context, setting);
  paintContents(stage, setting);
  const [y, tilt] = isUpright(setting) ? [345, -92] : [322, -66];
  paintFigure(stage, { ...heroOf(setting, [400, y], 150), tilt });
  paintWeather(stage, setting.scenery.weather ?? 'snow');
  paintVignette(stage);
  drawText(context, title, 400, 110, { font: 'shout', size: 88, colour: CREAM, align: 'center' });
  drawText(context, caption, 400, 146, { font: 'plain', size: 23, colour: stage.ramp.core, align: 'center' });
}
