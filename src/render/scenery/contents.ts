import type { PlaceArt } from '../../game/pictures/place.ts';
import { AMBER, mix } from '../canvas/colours.ts';
import { glow, type Scene, stroke } from '../canvas/shapes.ts';
import { drawText } from '../canvas/text.ts';
import { paintFog } from './atmosphere.ts';
import { BACKDROPS } from './backdrops/index.ts';
import { paintFigure } from './figures.ts';
import { subjectOf } from './setting.ts';

const SIGN = { font: 'shout', size: 27, colour: AMBER, align: 'center', maxWidth: 190 } as const;

/** What stands in a place: its fog, ribbon, subject, props and sign. */
export function paintContents(scene: Scene, setting: PlaceArt): void {
  const { scenery } = setting;
  const subject = subjectOf(setting);
  const [x, y] = subject.at;
  // A dark shape needs something bright behind it, wherever the light is.
  if ((subject.look ?? 'dark') === 'dark')
    glow(scene, { x, y: y - subject.size / 2 }, subject.size, scene.ramp.light, 0.45);
  paintFog(scene, scenery.fog ?? 0.3);
  if (scenery.ribbon) {
    const ribbon = `M-10 392C120 330 200 410 330 352S${x - 60} 400 ${x} ${y - 30}`;
    stroke(scene, ribbon, mix(scenery.ribbon, '#000000', 0.6), 11);
    stroke(scene, ribbon, scenery.ribbon, 7);
  }
  for (const figure of [subject, ...(scenery.props ?? [])]) {
    paintFigure(scene, { at: [660, 372], size: 70, ...figure }, BACKDROPS[scenery.backdrop].isWet);
  }
  if (scenery.sign) drawText(scene.context, scenery.sign, 400, 140, SIGN);
}
