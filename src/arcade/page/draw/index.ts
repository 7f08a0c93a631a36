// The only file here that knows of the page, with backend.ts. The rest also runs in Node, for `gatebound gallery`.
import type { ArcadeLevel } from '../../../game/arcade/level.ts';
import type { ArcadeState } from '../../../game/arcade/state.ts';
import type { Context2D } from '../../../render/canvas/backend.ts';
import { fontOf } from './backend.ts';
import { type DrawOptions, LevelPainter, type Screen } from './level-painter.ts';
import { paintStory, type Story } from './story.ts';

export { provideIcons } from '../../../render/icons/icon-source.browser.ts';
export type { Ghost } from './runners.ts';
export type { DrawOptions, Story };

export interface Renderer {
  draw(previous: ArcadeState, current: ArcadeState, fraction: number, options?: DrawOptions): void;
  /** Call it after each tick. */
  notice(state: ArcadeState): void;
  /** Call it when the canvas's size on the page has changed. */
  resize(): void;
  /** Frees its pixels. It cannot draw afterwards. */
  release(): void;
}

/** More than this costs a phone more time than the sharpness is worth. */
const MOST_PIXELS = 2_100_000;

function screenOf({ clientWidth, clientHeight }: HTMLCanvasElement): Screen {
  const [across, down] = [clientWidth || 300, clientHeight || 150];
  const pixelRatio = Math.min(devicePixelRatio, 2, Math.sqrt(MOST_PIXELS / (across * down)));
  return { width: Math.round(across * pixelRatio), height: Math.round(down * pixelRatio), pixelRatio };
}

function fitted(canvas: HTMLCanvasElement, { width, height }: Screen): Context2D {
  Object.assign(canvas, { width, height });
  // The painters use only what both kinds of canvas have.
  return canvas.getContext('2d', { alpha: false }) as unknown as Context2D;
}

/** The canvas takes its size from CSS, and may have any shape. */
export function createRenderer(canvas: HTMLCanvasElement, level: ArcadeLevel): Renderer {
  let screen = screenOf(canvas);
  let latest: Parameters<Renderer['draw']> | undefined;
  const painter = new LevelPainter(fitted(canvas, screen), level, screen);
  return {
    draw(...frame): void {
      latest = frame;
      painter.draw(...frame);
    },
    notice: (state) => painter.notice(state),
    resize(): void {
      const next = screenOf(canvas);
      if (next.width === screen.width && next.height === screen.height) return;
      screen = next;
      fitted(canvas, screen);
      painter.resize(screen);
      // Resizing wipes a canvas, and a paused game would stay blank.
      if (latest) painter.draw(...latest);
    },
    release: () => painter.release(),
  };
}

const repaints = new WeakMap<HTMLCanvasElement, () => void>();

export function drawStory(canvas: HTMLCanvasElement, story: Story): void {
  const screen = screenOf(canvas);
  const paint = (): void => paintStory(fitted(canvas, screen), story, screen);
  paint();
  // A canvas does not take up a font that arrives late, as text on the page does.
  if (!document.fonts.check(fontOf(16)))
    void document.fonts.load(fontOf(16)).then(
      () => repaints.get(canvas)?.(),
      () => {},
    );
  repaints.set(canvas, paint);
}
