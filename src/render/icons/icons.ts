import type { Context2D, Path2D } from '../canvas/backend.ts';
import type { Box } from '../canvas/frame.ts';
import type { Icon } from './icon.ts';
import { hasIcon, readIcon, readLoops } from './icon-source.ts';

export { hasIcon };

/** For a campaign that names no hero of its own. */
export const DEFAULT_HERO = 'hooded-figure';

const parsed = new Map<string, Icon>();

export function iconNamed(name: string): Icon {
  const known = parsed.get(name);
  if (known) return known;
  if (!hasIcon(name)) throw new Error(`There is no icon called "${name}"`);
  const icon = readIcon(name);
  parsed.set(name, icon);
  return icon;
}

const loopsByIcon = new Map<string, Path2D[]>();

/** Every closed loop of the outline. Filled one by one, they cover the holes too. */
export function loopsOf(icon: string): Path2D[] {
  const loops = loopsByIcon.get(icon) ?? readLoops(icon);
  loopsByIcon.set(icon, loops);
  return loops;
}

/** Fills the icon as large as fits, in the middle of the box. */
export function drawIcon(context: Context2D, name: string, box: Box, colour: string): void {
  const { path, bounds } = iconNamed(name);
  const scale = Math.min(box.width / bounds.width, box.height / bounds.height);
  context.save();
  context.translate(box.x + box.width / 2, box.y + box.height / 2);
  context.scale(scale, scale);
  context.translate(-bounds.x - bounds.width / 2, -bounds.y - bounds.height / 2);
  context.fillStyle = colour;
  context.fill(path);
  context.restore();
}
