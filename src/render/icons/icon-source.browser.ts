import { Path2D } from '../canvas/backend.ts';
import type { Icon, IconData } from './icon.ts';

const provided = new Map<string, IconData>();

/** A page knows only the icons that the server has sent it. */
export function provideIcons(icons: Record<string, IconData>): void {
  for (const [name, icon] of Object.entries(icons)) provided.set(name, icon);
}

export function hasIcon(name: string): boolean {
  return provided.has(name);
}

export function readIcon(name: string): Icon {
  const { loops, bounds } = provided.get(name) as IconData;
  return { path: new Path2D(loops.join('')), bounds };
}

export function readLoops(name: string): Path2D[] {
  return (provided.get(name) as IconData).loops.map((loop) => new Path2D(loop));
}
