import type { SKRSContext2D } from '@napi-rs/canvas';
import type { MonsterLook } from '../game/campaign/schema/art.ts';
import type { Setting, StandoffPicture } from '../game/kernel/picture.ts';
import { paintFog, paintVignette, paintWeather } from './air.ts';
import { arch, block, fill, flames, glow, isolated, radiate, type Stage, stroke } from './brush.ts';
import { CREAM, fade, mix } from './colours.ts';
import { paintFigure } from './figures.ts';
import { HEIGHT, WIDTH } from './frame.ts';
import { drawText } from './lettering.ts';
import { heroOf, paintSetting } from './setting.ts';

const LAIR = { x: 560, y: 220 };

function paintGate(stage: Stage, colour: string): void {
  const { ramp, context } = stage;
  const opening = arch(LAIR.x, 318, 168, 290, 'round');
  fill(
    stage,
    opening,
    radiate(stage, LAIR, 230, [mix(colour, '#ffffff', 0.7), colour, mix(colour, ramp.shadow, 0.7)]),
  );
  for (let x = -144; x <= 144; x += 36) {
    const top = 196 - Math.sqrt(168 ** 2 - x ** 2);
    fill(stage, `M${LAIR.x + x - 3} ${top}V128l3 12l3 -12V${top}`, fade(ramp.ink, 0.5));
  }
  const frame = arch(LAIR.x, 320, 180, 304, 'round');
  stroke(stage, frame, fade(colour, 0.6), 32);
  stroke(stage, frame, ramp.ink, 28);
  isolated(stage, () => {
    context.setLineDash([34, 3]);
    stroke(stage, frame, mix(ramp.shadow, ramp.mid, 0.2), 26);
  });
}

/** The place, dimmed, with a monster in it. Only a guardian has a gate at its back. */
export function paintLair(
  context: SKRSContext2D,
  setting: Setting,
  look: MonsterLook,
  hasGate: boolean,
): Stage {
  const room = paintSetting(context, setting);
  const ramp = { ...room.ramp, light: mix(room.ramp.light, look.glow, 0.7) };
  const stage = { ...room, ramp, light: { x: 400, y: 200 } };
  block(stage, 0, 0, WIDTH, HEIGHT, fade(ramp.ink, 0.25));
  if (hasGate) paintGate(stage, look.glow);
  else glow(stage, LAIR, 300, look.glow, 0.9);
  glow(stage, { x: 500, y: 340 }, 380, look.glow, 0.7, 0.2);
  glow(stage, { x: 180, y: 290 }, 190, room.ramp.light, 0.4);
  if (look.flames) flames(stage, { x: LAIR.x, y: 335 }, 185, 330, ['#b8260c', '#f56a14', '#ffc247']);
  for (const figure of look.figures) paintFigure(stage, { at: [LAIR.x, 362], size: 285, ...figure });
  paintFog(stage, 0.3);
  paintWeather(stage, look.weather ?? 'motes');
  return stage;
}

export function paintStandoff(
  context: SKRSContext2D,
  { setting, foe, title, caption }: StandoffPicture,
): void {
  const stage = paintLair(context, setting, foe, true);
  paintFigure(stage, heroOf(setting, [190, 382], 140));
  paintVignette(stage);
  drawText(context, caption, 27, 46, {
    font: 'plain',
    size: 23,
    colour: mix(foe.glow, CREAM, 0.3),
    maxWidth: 350,
  });
  drawText(context, title, 24, 102, { font: 'shout', size: 58, colour: CREAM, maxWidth: 360 });
}
