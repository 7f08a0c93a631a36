import type { Palette } from '../../game/pictures/schema.ts';

/** From darkest to brightest. All scenery is coloured from these. */
export interface Ramp {
  ink: string;
  shadow: string;
  mid: string;
  light: string;
  core: string;
}

export const AMBER = '#ffc46b';
export const CREAM = '#fff6e4';

function channels(colour: string): number[] {
  return [1, 3, 5].map((start) => Number.parseInt(colour.slice(start, start + 2), 16));
}

function hexByte(value: number): string {
  return Math.round(Math.min(255, Math.max(0, value)))
    .toString(16)
    .padStart(2, '0');
}

export function mix(from: string, to: string, amount: number): string {
  const target = channels(to);
  return `#${channels(from)
    .map((value, index) => hexByte(value + ((target[index] ?? 0) - value) * amount))
    .join('')}`;
}

export function fade(colour: string, opacity: number): string {
  return colour + hexByte(opacity * 255);
}

export function rampOf(palette: Palette | string): Ramp {
  const [shadow, mid, light] =
    typeof palette === 'string'
      ? [mix(palette, '#05040c', 0.83), mix(palette, '#05040c', 0.52), palette]
      : palette;
  return { ink: mix(shadow, '#000000', 0.7), shadow, mid, light, core: mix(light, '#ffffff', 0.8) };
}
