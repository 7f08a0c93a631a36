import type { PlaceArt } from '../../game/pictures/place.ts';
import type { Context2D } from '../canvas/backend.ts';
import { mix, rampOf } from '../canvas/colours.ts';
import { HEIGHT, WIDTH } from '../canvas/frame.ts';
import { block, radial, type Scene, seededRandom } from '../canvas/shapes.ts';
import { DEFAULT_HERO } from '../icons/icons.ts';
import { PEOPLE } from '../icons/people.ts';
import { paintSky } from './atmosphere.ts';
import { BACKDROPS } from './backdrops/index.ts';
import { type PlacedFigure, paintCrowd } from './figures.ts';
import { LIGHTS } from './lights.ts';

export function subjectOf({ scenery }: PlaceArt): PlacedFigure {
  return { at: [555, 345], size: 190, ...scenery.subject };
}

export function isUpright({ hero }: PlaceArt): boolean {
  return hero !== undefined && Object.hasOwn(PEOPLE, hero);
}

export function heroOf(setting: PlaceArt, at: [number, number], size: number): PlacedFigure {
  // The usual hero crouches, so one who stands needs more height to look as large.
  return { icon: setting.hero ?? DEFAULT_HERO, at, size: isUpright(setting) ? size * 1.15 : size };
}

export function sceneOf(context: Context2D, setting: PlaceArt): Scene {
  const { scenery, palette, seed = '' } = setting;
  const light = { x: scenery.lightAt ?? subjectOf(setting).at[0], y: LIGHTS[scenery.light].y };
  return { context, ramp: rampOf(palette), light, random: seededRandom(seed + scenery.shows) };
}

/** The place with nobody in it. Gives the scene that the later layers paint on. */
export function paintSetting(context: Context2D, setting: PlaceArt): Scene {
  const { scenery } = setting;
  const [plan, lamp] = [BACKDROPS[scenery.backdrop], LIGHTS[scenery.light]];
  const scene = sceneOf(context, setting);
  const { ramp, light } = scene;
  const falloff = [
    ramp.light,
    mix(ramp.light, ramp.mid, 0.65),
    ramp.mid,
    mix(ramp.mid, ramp.shadow, 0.6),
    ramp.shadow,
  ];
  block(scene, 0, 0, WIDTH, HEIGHT, radial(scene, light, 540, falloff));

  const isInSky = plan.hasSky && ['moon', 'sun', 'dusk'].includes(scenery.light);
  if (plan.hasSky) paintSky(scene);
  if (isInSky) lamp.paint(scene);
  plan.paint(scene);
  if (!isInSky) lamp.paint(scene);
  if (scenery.crowd) paintCrowd(scene, scenery.crowd);
  return scene;
}
