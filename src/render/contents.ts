import type { Setting } from '../game/kernel/picture.ts';
import { paintFog } from './air.ts';
import { BACKDROPS } from './backdrops/index.ts';
import { type Brush, glow, stroke } from './brush.ts';
import { AMBER, mix } from './colours.ts';
import { paintFigure } from './figures.ts';
import { drawText } from './lettering.ts';
import { subjectOf } from './setting.ts';

/** What stands in a place: its fog, ribbon, subject, props and sign. */
export function paintContents(brush: Brush, setting: Setting): void {
  const { scenery } = setting;
  const subject = subjectOf(setting);
  const [x, y] = subject.at;
  // A dark shape needs something bright behind it, wherever the light is.
  if ((subject.look ?? 'dark') === 'dark')
    glow(brush, { x, y: y - subject.size / 2 }, subject.size, brush.ramp.light, 0.45);
  paintFog(brush, scenery.fog ?? 0.3);
  if (scenery.ribbon) {
    const ribbon = `M-10 392C120 330 200 410 330 352S${x - 60} 400 ${x} ${y - 30}`;
    stroke(brush, ribbon, mix(scenery.ribbon, '#000000', 0.6), 11);
    stroke(brush, ribbon, scenery.ribbon, 7);
  }
  for (const figure of [subject, ...(scenery.props ?? [])]) {
    paintFigure(brush, { at: [660, 372], size: 70, ...figure }, BACKDROPS[scenery.backdrop].isWet);
  }
  if (scenery.sign) {
    drawText(brush.context, scenery.sign, 400, 140, {
      font: 'shout',
      size: 27,
      colour: AMBER,
      align: 'center',
      maxWidth: 190,
    });
  }
}
