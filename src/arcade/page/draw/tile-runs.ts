import { noise, type Stamp, type View } from './view.ts';

/** Stamps one tile wide that take turns. If they do not move, they are variants to choose among. */
export interface Cycle {
  key: string;
  frames: Stamp[];
  perSecond: number;
}

/** Like tiles side by side, which are copied in one call. Calls are most of what a frame costs. */
export interface Run extends Cycle {
  x: number;
  length: number;
}

const LONGEST = 8;

function variantAt(frames: Stamp[], x: number, y: number): Stamp {
  return frames[Math.floor(noise(x, y) * frames.length)] as Stamp;
}

function stripOf(view: View, key: string, tileAt: (index: number) => Stamp): Stamp {
  const { image, top } = tileAt(0);
  const box = { x: 0, y: top, width: view.tile * LONGEST, height: image.height };
  return view.stamp(
    `run ${key}`,
    box,
    ({ context }) => {
      for (let index = 0; index < LONGEST; index++)
        context.drawImage(tileAt(index).image, index * view.tile, top);
    },
    1,
  );
}

function framesOf(view: View, { key, frames, perSecond, x, length }: Run, y: number): Stamp[] {
  if (length === 1) return perSecond ? frames : [variantAt(frames, x, y)];
  if (perSecond) return frames.map((frame, index) => stripOf(view, `${key} ${index}`, () => frame));
  const kind = frames.length > 1 ? y & 1 : 0;
  return [stripOf(view, `${key} ${kind}`, (index) => variantAt(frames, index, kind))];
}

/** `cells` holds the layers of each tile in row `y`, from column `first`. Lower layers come out first. */
export function runsOf(view: View, cells: Cycle[][], first: number, y: number): Run[] {
  const layers: Run[][] = [];
  for (const [column, cycles] of cells.entries())
    for (const [layer, cycle] of cycles.entries()) {
      layers[layer] ??= [];
      const [x, last] = [first + column, layers[layer].at(-1)];
      if (last?.key === cycle.key && last.x + last.length === x && last.length < LONGEST) last.length++;
      else layers[layer].push({ ...cycle, x, length: 1 });
    }
  return layers.flat().map((run) => ({ ...run, frames: framesOf(view, run, y) }));
}

export function drawRuns(view: View, runs: Run[], y: number, seconds: number): void {
  const { left, columns } = view;
  for (const { x, length, frames, perSecond } of runs)
    if (x + length > left && x < left + columns)
      view.putTiles(frames[Math.floor(seconds * perSecond) % frames.length] as Stamp, x, y, length);
}
