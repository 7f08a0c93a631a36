import type { Direction } from '../game/content/schema/rooms.ts';
import type { Doorway } from '../game/kernel/picture.ts';
import type { BackdropPlan } from './backdrops/index.ts';
import { arch, type Brush, blend, block, fill, glow, isolated, oval, stroke } from './brush.ts';
import { AMBER, CREAM, fade, mix } from './colours.ts';
import { drawIcon } from './icons.ts';

/** The middle of the threshold, the door's scale and the slope of the wall that it is in. */
const PLACES: Record<Direction, { x: number; y: number; scale: number; slope: number; turn: number }> = {
  forward: { x: 400, y: 285, scale: 1, slope: 0, turn: 0 },
  left: { x: 88, y: 318, scale: 1.35, slope: -0.34, turn: -90 },
  right: { x: 712, y: 318, scale: 1.35, slope: 0.34, turn: 90 },
  back: { x: 400, y: 436, scale: 1, slope: 0, turn: 180 },
};

function door(brush: Brush, isShut: boolean): void {
  const { ramp } = brush;
  const opening = arch(0, 0, 31, 108, 'pointed');
  fill(brush, arch(0, 0, 41, 122, 'pointed'), ramp.shadow);
  stroke(brush, arch(0, 0, 41, 122, 'pointed'), fade(ramp.light, 0.4), 1.5);
  if (isShut) {
    fill(brush, opening, '#3a2214');
    stroke(brush, 'M-16 0V-94M0 0V-108M16 0V-94', '#1a0e08', 2);
    for (const y of [-76, -26]) block(brush, -31, y, 62, 7, '#120c0c');
    stroke(brush, `${opening}z`, fade(AMBER, 0.75), 2);
    return;
  }
  fill(brush, opening, blend(brush, [0, -108], [0, 0], ['#4a2014', '#b8622a', AMBER]));
  fill(brush, arch(0, 0, 20, 84, 'pointed'), blend(brush, [0, -84], [0, 0], [fade(AMBER, 0.15), '#fff0c4']));
  stroke(brush, opening, AMBER, 1.5);
}

function signpost(brush: Brush): void {
  block(brush, -3, -76, 6, 76, brush.ramp.ink);
  oval(brush, 0, -52, 23, 20, fade(AMBER, 0.9));
  oval(brush, 0, -52, 21, 18, '#5a3018');
}

export function paintDoorways(brush: Brush, plan: BackdropPlan, doorways: Doorway[]): void {
  for (const { direction, isShut } of doorways) {
    if (direction === 'back') continue;
    const { x, scale, slope } = PLACES[direction];
    const y = thresholdOf(plan, direction);
    if (!isShut) {
      glow(brush, { x, y: y - 45 }, 100 * scale, AMBER, 0.35);
      glow(brush, { x: x - slope * 130, y: y + 16 }, 115, AMBER, 0.65, 0.27);
    }
    isolated(brush, () => {
      const across = slope ? 1.05 : 1;
      brush.context.transform(across, plan.hasSignposts ? 0 : slope * across, 0, scale, x, y);
      if (plan.hasSignposts) signpost(brush);
      else door(brush, isShut);
    });
  }
}

function thresholdOf(plan: BackdropPlan, direction: Direction): number {
  return direction === 'forward' ? (plan.farEdge ?? PLACES.forward.y) : PLACES[direction].y;
}

/** Painted last, so that no figure hides a way out. */
export function paintWayMarks(brush: Brush, plan: BackdropPlan, doorways: Doorway[]): void {
  const { context } = brush;
  for (const { direction, isShut } of doorways) {
    const { x, scale, turn } = PLACES[direction];
    const y = thresholdOf(plan, direction) - 52 * scale;
    if (direction === 'back' && !isShut) glow(brush, { x, y: 404 }, 150, AMBER, 0.85, 0.3);
    if (isShut) {
      oval(brush, x, y, 17, 17, '#120c0c');
      drawIcon(context, 'padlock', { x: x - 12, y: y - 13, width: 24, height: 24 }, AMBER);
      continue;
    }
    isolated(brush, () => {
      context.translate(x, y);
      context.rotate((turn * Math.PI) / 180);
      context.lineCap = 'round';
      context.lineJoin = 'round';
      stroke(brush, 'M-13 6L0 -7L13 6', mix(AMBER, '#000000', 0.78), 12);
      stroke(brush, 'M-13 6L0 -7L13 6', CREAM, 6);
    });
  }
}
