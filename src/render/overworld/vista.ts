import type { PlaceArt } from '../../game/pictures/place.ts';
import type { Figure } from '../../game/pictures/schema.ts';
import type { VistaPicture } from '../../game/pictures/vista.ts';
import type { Context2D } from '../canvas/backend.ts';
import { CREAM, mix } from '../canvas/colours.ts';
import { glow, type Scene } from '../canvas/shapes.ts';
import { drawHeading, drawText } from '../canvas/text.ts';
import { paintVignette, paintWeather } from '../scenery/atmosphere.ts';
import { paintContents } from '../scenery/contents.ts';
import { paintFigure } from '../scenery/figures.ts';
import { paintMonsterScene } from '../scenery/monster.ts';
import { heroOf, paintSetting, subjectOf } from '../scenery/setting.ts';
import { paintPortrait } from './portrait.ts';

const BESIDE_PORTRAIT = 425;
const BANNER = { font: 'shout', size: 68, colour: CREAM, align: 'center', maxWidth: 730 } as const;

/** Slides the subject, and what stands with it, out from under the oval. */
function makeRoom(setting: PlaceArt): PlaceArt {
  const { scenery } = setting;
  const subject = subjectOf(setting);
  const shift = Math.max(0, subject.at[0] - BESIDE_PORTRAIT);
  const slide = (figure: Figure): Figure =>
    figure.at && figure.at[0] > BESIDE_PORTRAIT
      ? { ...figure, at: [figure.at[0] - shift, figure.at[1]] }
      : figure;
  return { ...setting, scenery: { ...scenery, subject: slide(subject), props: scenery.props?.map(slide) } };
}

function paintPlace(context: Context2D, setting: PlaceArt): Scene {
  const scene = paintSetting(context, setting);
  paintContents(scene, setting);
  paintWeather(scene, setting.scenery.weather ?? 'motes');
  return scene;
}

export function paintVista(context: Context2D, picture: VistaPicture): void {
  const { portrait, foe, title, caption } = picture;
  const setting = portrait ? makeRoom(picture.setting) : picture.setting;
  const scene = foe ? paintMonsterScene(context, setting, foe, false) : paintPlace(context, setting);
  paintVignette(scene);
  glow(scene, { x: 175, y: 290 }, 130, scene.ramp.light, 0.45);
  paintFigure(scene, heroOf(setting, [170, 380], 145));
  if (portrait) paintPortrait(scene, portrait);
  if (picture.isBanner) drawText(context, title, 400, 84, BANNER);
  else drawHeading(context, title, caption, mix(scene.ramp.light, CREAM, 0.35));
}
