import type { Context2D } from './backend.ts';
import type { Box } from './frame.ts';

/**
 * Stands in for layer-cache.ts in a page, and keeps nothing. A kept layer would blur when scaled, so a page
 * keeps finished pixels of its own, at the size of its screen.
 */
export class LayerCache {
  draw(context: Context2D, _key: unknown[], box: Box, paint: (layer: Context2D) => void): void {
    context.save();
    context.beginPath();
    context.rect(box.x, box.y, box.width, box.height);
    context.clip();
    paint(context);
    context.restore();
  }
}
