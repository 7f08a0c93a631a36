import { boundsOf, type Context2D, fromPackage, Path2D, subpathsOf } from '../canvas/backend.ts';
import type { Box } from '../canvas/frame.ts';
import { LANDMARKS } from './landmarks.ts';
import { OBJECTS } from './objects.ts';
import { PEOPLE } from './people.ts';

export interface Icon {
  path: Path2D;
  /** The part of its 512-unit square that it really covers. */
  bounds: Box;
}

type IconSet = Record<string, { body: string }>;

const DRAWN_HERE: Record<string, string> = { ...OBJECTS, ...PEOPLE, ...LANDMARKS };

/** For a campaign that names no hero of its own. */
export const DEFAULT_HERO = 'hooded-figure';

const parsed = new Map<string, Icon>();
let gameIcons: IconSet | undefined;

function outlineOf(name: string): string | undefined {
  if (Object.hasOwn(DRAWN_HERE, name)) return DRAWN_HERE[name];
  // Six megabytes of JSON, so it is read only once something is drawn.
  gameIcons ??= fromPackage('@iconify-json/game-icons/icons.json').icons as IconSet;
  return Object.hasOwn(gameIcons, name) ? gameIcons[name]?.body.match(/ d="([^"]+)"/)?.[1] : undefined;
}

export function hasIcon(name: string): boolean {
  return outlineOf(name) !== undefined;
}

export function iconNamed(name: string): Icon {
  const known = parsed.get(name);
  if (known) return known;
  const outline = outlineOf(name);
  if (!outline) throw new Error(`There is no icon called "${name}"`);
  const path = new Path2D(outline);
  const icon = { path, bounds: boundsOf(path) };
  parsed.set(name, icon);
  return icon;
}

const loopsByIcon = new Map<string, Path2D[]>();

/** Every closed loop of the outline. Filled one by one, they cover the holes too. */
export function loopsOf(icon: string): Path2D[] {
  const loops = loopsByIcon.get(icon) ?? subpathsOf(iconNamed(icon).path);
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
