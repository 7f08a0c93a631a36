import type { SKRSContext2D } from '@napi-rs/canvas';
import type { Setting } from '../game/kernel/picture.ts';
import { paintSky } from './air.ts';
import { BACKDROPS } from './backdrops/index.ts';
import { type Brush, block, radiate, scatterFrom } from './brush.ts';
import { mix, rampOf } from './colours.ts';
import { type PlacedFigure, paintCrowd } from './figures.ts';
import { FOLK } from './folk.ts';
import { HEIGHT, WIDTH } from './frame.ts';
import { USUAL_HERO } from './icons.ts';
import { LIGHTS } from './lights.ts';

export function subjectOf({ scenery }: Setting): PlacedFigure {
  return { at: [555, 345], size: 190, ...scenery.subject };
}

export function isUpright({ hero }: Setting): boolean {
  return hero !== undefined && Object.hasOwn(FOLK, hero);
}

export function heroOf(setting: Setting, at: [number, number], size: number): PlacedFigure {
  // The usual hero crouches, so one who stands needs more height to look as large.
  return { icon: setting.hero ?? USUAL_HERO, at, size: isUpright(setting) ? size * 1.15 : size };
}

/** The place with nobody in it. Gives the brush that the later layers paint with. */
export function paintSetting(context: SKRSContext2D, setting: Setting): Brush {
  const { scenery } = setting;
  const [plan, lamp] = [BACKDROPS[scenery.backdrop], LIGHTS[scenery.light]];
  const ramp = rampOf(setting.palette);
  const light = { x: scenery.lightAt ?? subjectOf(setting).at[0], y: lamp.y };
  const brush = { context, ramp, light, between: scatterFrom((setting.seed ?? '') + scenery.shows) };
  const falloff = [
    ramp.light,
    mix(ramp.light, ramp.mid, 0.65),
    ramp.mid,
    mix(ramp.mid, ramp.shadow, 0.6),
    ramp.shadow,
  ];
  block(brush, 0, 0, WIDTH, HEIGHT, radiate(brush, light, 540, falloff));

  const isInSky = plan.hasSky && ['moon', 'sun', 'dusk'].includes(scenery.light);
  if (plan.hasSky) paintSky(brush);
  if (isInSky) lamp.paint(brush);
  plan.paint(brush);
  if (!isInSky) lamp.paint(brush);
  if (scenery.crowd) paintCrowd(brush, scenery.crowd);
  return brush;
}
