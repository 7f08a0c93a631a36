import { SCENERY_ICONS } from '../platformer/backdrops.ts';
import { PLAIN_FLYER, PLAIN_SPRITES } from '../platformer/theme.ts';
import type { IconData } from './icon.ts';
import { iconNamed, loopsOf } from './icons.ts';

export type { IconData };

function namesIn(content: unknown): string[] {
  if (typeof content !== 'object' || content === null) return [];
  return Object.entries(content).flatMap(([key, value]): string[] =>
    key === 'icon' || key === 'props'
      ? [value].flat().flatMap((part) => (typeof part === 'string' ? [part] : namesIn(part)))
      : namesIn(value),
  );
}

function dataOf(name: string): IconData {
  const shorten = (digits: string): string => String(Math.round(Number(digits) * 10) / 10);
  const loops = loopsOf(name).map((loop) => loop.toSVGString().replace(/\d*\.\d+(e-\d+)?/g, shorten));
  return { loops, bounds: iconNamed(name).bounds };
}

/** Every icon that the platformer art in `content` names, and those that its painters fall back on. */
export function iconsFor(content: unknown): Record<string, IconData> {
  const names = new Set([...SCENERY_ICONS, ...namesIn([PLAIN_SPRITES, PLAIN_FLYER, content])]);
  return Object.fromEntries([...names].map((name) => [name, dataOf(name)]));
}
