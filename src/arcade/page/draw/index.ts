// The only file here that knows of the page, with backend.ts. The rest also runs in Node, for `gatebound gallery`.
import type { ArcadeArt, ArcadeLevel, ArcadeSpriteKind } from '../../../game/arcade/level.ts';
import type { ArcadeState } from '../../../game/arcade/state.ts';
import type { Context2D } from '../../../render/canvas/backend.ts';
import { paintSprite } from '../../../render/platformer/sprites.ts';
import { GOLD, themedScene } from '../../../render/platformer/theme.ts';
import { type DrawOptions, LevelPainter, type Screen } from './level-painter.ts';
import { spriteOf } from './sprites.ts';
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

function fitted(canvas: HTMLCanvasElement, { width, height }: Screen, isOpaque: boolean): Context2D {
  Object.assign(canvas, { width, height });
  // The painters use only what both kinds of canvas have.
  return canvas.getContext('2d', { alpha: !isOpaque }) as unknown as Context2D;
}

/** The canvas takes its size from CSS, and may have any shape. */
export function createRenderer(canvas: HTMLCanvasElement, level: ArcadeLevel): Renderer {
  let screen = screenOf(canvas);
  let latest: Parameters<Renderer['draw']> | undefined;
  const painter = new LevelPainter(fitted(canvas, screen, true), level, screen);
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
      fitted(canvas, screen, true);
      painter.resize(screen);
      // Resizing wipes a canvas, and a paused game would stay blank.
      if (latest) painter.draw(...latest);
    },
    release: () => painter.release(),
  };
}

export function drawStory(canvas: HTMLCanvasElement, story: Story): void {
  const screen = screenOf(canvas);
  paintStory(fitted(canvas, screen, true), story, screen);
}

/** One sprite, filling a square canvas, as beside a counter. */
export function drawSprite(canvas: HTMLCanvasElement, art: ArcadeArt, kind: ArcadeSpriteKind): void {
  const screen = screenOf(canvas);
  const scene = themedScene(fitted(canvas, screen, false), art, GOLD);
  scene.context.scale(screen.height / 40, screen.height / 40);
  paintSprite(scene, spriteOf(scene.theme, kind) ?? {}, [20, 37], 33);
}
