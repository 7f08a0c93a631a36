// A browser is given icon-source.browser.ts instead, by the `browser` field of package.json.
import { boundsOf, fromPackage, Path2D, subpathsOf } from '../canvas/backend.ts';
import type { Icon } from './icon.ts';
import { LANDMARKS } from './landmarks.ts';
import { OBJECTS } from './objects.ts';
import { PEOPLE } from './people.ts';

type IconSet = Record<string, { body: string }>;

const DRAWN_HERE: Record<string, string> = { ...OBJECTS, ...PEOPLE, ...LANDMARKS };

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

export function readIcon(name: string): Icon {
  const path = new Path2D(outlineOf(name));
  return { path, bounds: boundsOf(path) };
}

export function readLoops(name: string): Path2D[] {
  return subpathsOf(readIcon(name).path);
}
