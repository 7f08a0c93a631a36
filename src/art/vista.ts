import type { SKRSContext2D } from '@napi-rs/canvas';
import type { Figure } from '../game/campaign/schema/art.ts';
import type { Setting, VistaPicture } from '../game/kernel/picture.ts';
import { paintVignette, paintWeather } from './air.ts';
import { glow, type Stage } from './brush.ts';
import { CREAM, mix } from './colours.ts';
import { paintFigure } from './figures.ts';
import { drawHeading, drawText } from './lettering.ts';
import { paintPortrait } from './portrait.ts';
import { paintContents } from './room.ts';
import { heroOf, paintSetting, subjectOf } from './setting.ts';
import { paintLair } from './standoff.ts';

const BESIDE_PORTRAIT = 425;

/** Slides the subject, and what stands with it, out from under the oval. */
function makeRoom(setting: Setting): Setting {
  const { scenery } = setting;
  const subject = subjectOf(setting);
  const shift = Math.max(0, subject.at[0] - BESIDE_PORTRAIT);
  const slide = (figure: Figure): Figure =>
    figure.at && figure.at[0] > BESIDE_PORTRAIT
      ? { ...figure, at: [figure.at[0] - shift, figure.at[1]] }
      : figure;
  return { ...setting, scenery: { ...scenery, subject: slide(subject), props: scenery.props?.map(slide) } };
}

function paintPlace(context: SKRSContext2D, setting: Setting): Stage {
  const stage = paintSetting(context, setting);
  paintContents(stage, setting);
  paintWeather(stage, setting.scenery.weather ?? 'motes');
  return stage;
}

export function paintVista(context: SKRSContext2D, picture: VistaPicture): void {
  const { portrait, foe, title, caption } = picture;
  const setting = portrait ? makeRoom(picture.setting) : picture.setting;
  const stage = foe ? paintLair(context, setting, foe, false) : paintPlace(context, setting);
  paintVignette(stage);
  glow(stage, { x: 175, y: 290 }, 130, stage.ramp.light, 0.45);
  paintFigure(stage, heroOf(setting, [170, 380], 145));
  if (portrait) paintPortrait(stage, portrait);
  if (picture.isBanner)
    drawText(context, title, 400, 84, {
      font: 'shout',
      size: 68,
      colour: CREAM,
      align: 'center',
      maxWidth: 730,
    });
  else drawHeading(context, title, caption, mix(stage.ramp.light, CREAM, 0.35));
}
