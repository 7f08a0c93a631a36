import type { SKRSContext2D } from '@napi-rs/canvas';
import type { MonsterLook } from '../game/content/schema/art.ts';
import type { Setting } from '../game/kernel/picture.ts';
import { paintFog, paintWeather } from './air.ts';
import { arch, type Brush, block, fill, flames, glow, isolated, radiate, stroke } from './brush.ts';
import { fade, mix } from './colours.ts';
import { paintFigure } from './figures.ts';
import { HEIGHT, WIDTH } from './frame.ts';
import { paintSetting } from './setting.ts';

const LAIR = { x: 560, y: 220 };

function paintGate(brush: Brush, colour: string): void {
  const { ramp, context } = brush;
  const opening = arch(LAIR.x, 318, 168, 290, 'round');
  fill(
    brush,
    opening,
    radiate(brush, LAIR, 230, [mix(colour, '#ffffff', 0.7), colour, mix(colour, ramp.shadow, 0.7)]),
  );
  for (let x = -144; x <= 144; x += 36) {
    const top = 196 - Math.sqrt(168 ** 2 - x ** 2);
    fill(brush, `M${LAIR.x + x - 3} ${top}V128l3 12l3 -12V${top}`, fade(ramp.ink, 0.5));
  }
  const frame = arch(LAIR.x, 320, 180, 304, 'round');
  stroke(brush, frame, fade(colour, 0.6), 32);
  stroke(brush, frame, ramp.ink, 28);
  isolated(brush, () => {
    context.setLineDash([34, 3]);
    stroke(brush, frame, mix(ramp.shadow, ramp.mid, 0.2), 26);
  });
}

/** The place, dimmed, with a monster in it. Only a guardian has a gate at its back. */
export function paintLair(
  context: SKRSContext2D,
  setting: Setting,
  look: MonsterLook,
  hasGate: boolean,
): Brush {
  const room = paintSetting(context, setting);
  const ramp = { ...room.ramp, light: mix(room.ramp.light, look.glow, 0.7) };
  const brush = { ...room, ramp, light: { x: 400, y: 200 } };
  block(brush, 0, 0, WIDTH, HEIGHT, fade(ramp.ink, 0.25));
  if (hasGate) paintGate(brush, look.glow);
  else glow(brush, LAIR, 300, look.glow, 0.9);
  glow(brush, { x: 500, y: 340 }, 380, look.glow, 0.7, 0.2);
  glow(brush, { x: 180, y: 290 }, 190, room.ramp.light, 0.4);
  if (look.flames) flames(brush, { x: LAIR.x, y: 335 }, 185, 330, ['#b8260c', '#f56a14', '#ffc247']);
  for (const figure of look.figures) paintFigure(brush, { at: [LAIR.x, 362], size: 285, ...figure });
  paintFog(brush, 0.3);
  paintWeather(brush, look.weather ?? 'motes');
  return brush;
}
