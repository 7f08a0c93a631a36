import { type CanvasGradient, type Context2D, fontOf, loadFont } from './backend.ts';
import { CREAM } from './colours.ts';

const FONT_FILES = {
  title: '@fontsource/cinzel/files/cinzel-latin-700-normal.woff2',
  shout: '@fontsource/cinzel/files/cinzel-latin-900-normal.woff2',
  plain: '@fontsource/inter/files/inter-latin-700-normal.woff2',
};
export type Font = keyof typeof FONT_FILES;

export interface TextStyle {
  font: Font;
  size: number;
  colour: string | CanvasGradient;
  align?: 'left' | 'center' | 'right';
  outline?: string;
  /** Longer text is set smaller. */
  maxWidth?: number;
}

const registered = new Set<Font>();

/** Each weight has a family of its own: under a shared one, the heaviest is always chosen. */
function familyOf(font: Font): string {
  const family = `gatebound-${font}`;
  if (!registered.has(font)) loadFont(FONT_FILES[font], family);
  registered.add(font);
  return family;
}

/** Outlined, so that it reads on any background. `y` is the baseline. */
export function drawText(context: Context2D, text: string, x: number, y: number, style: TextStyle): void {
  const family = familyOf(style.font);
  context.save();
  context.font = fontOf(style.size, family);
  const size = style.size * Math.min(1, (style.maxWidth ?? Infinity) / context.measureText(text).width);
  context.font = fontOf(Number(size.toFixed(1)), family);
  context.textAlign = style.align ?? 'left';
  context.textBaseline = 'alphabetic';
  context.lineJoin = 'round';
  context.lineWidth = Math.max(4, size / 6);
  context.strokeStyle = style.outline ?? '#08060c';
  context.strokeText(text, x, y);
  context.fillStyle = style.colour;
  context.fillText(text, x, y);
  context.restore();
}

/** The two lines in a picture's top left corner. */
export function drawHeading(context: Context2D, title: string, caption: string, accent: string): void {
  drawText(context, title, 22, 44, { font: 'title', size: 32, colour: CREAM, maxWidth: 520 });
  drawText(context, caption, 23, 72, { font: 'plain', size: 21, colour: accent, maxWidth: 520 });
}
