import type { SKRSContext2D } from '@napi-rs/canvas';
import type { Figure } from '../game/content/schema/art.ts';
import type { Setting, VistaPicture } from '../game/kernel/picture.ts';
import { paintVignette, paintWeather } from './air.ts';
import { type Brush, glow } from './brush.ts';
import { CREAM, mix } from './colours.ts';
import { paintContents } from './contents.ts';
import { paintFigure } from './figures.ts';
import { paintLair } from './lair.ts';
import { drawHeading, drawText } from './lettering.ts';
import { paintPortrait } from './portrait.ts';
import { heroOf, paintSetting, subjectOf } from './setting.ts';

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

function paintPlace(context: SKRSContext2D, setting: Setting): Brush {
  const brush = paintSetting(context, setting);
  paintContents(brush, setting);
  paintWeather(brush, setting.scenery.weather ?? 'motes');
  return brush;
}

export function paintVista(context: SKRSContext2D, picture: VistaPicture): void {
  const { portrait, foe, title, caption } = picture;
  const setting = portrait ? makeRoom(picture.setting) : picture.setting;
  const brush = foe ? paintLair(context, setting, foe, false) : paintPlace(context, setting);
  paintVignette(brush);
  glow(brush, { x: 175, y: 290 }, 130, brush.ramp.light, 0.45);
  paintFigure(brush, heroOf(setting, [170, 380], 145));
  if (portrait) paintPortrait(brush, portrait);
  if (picture.isBanner)
    drawText(context, title, 400, 84, {
      font: 'shout',
      size: 68,
      colour: CREAM,
      align: 'center',
      maxWidth: 730,
    });
  else drawHeading(context, title, caption, mix(brush.ramp.light, CREAM, 0.35));
}
