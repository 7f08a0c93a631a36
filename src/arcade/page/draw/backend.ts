// Stands in for render/canvas/backend.ts in a page, by the `browser` field of package.json.
export const { Path2D } = globalThis;

export function createCanvas(width: number, height: number): HTMLCanvasElement {
  return Object.assign(document.createElement('canvas'), { width, height });
}

/** A page's style sheet declares its fonts. */
export function loadFont(): void {}

/** The platformer's painters use only this one. */
export function fontOf(size: number): string {
  return `700 ${size}px Inter, sans-serif`;
}
