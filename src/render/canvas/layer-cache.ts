import { LRUCache } from 'lru-cache';
import { type Canvas, type Context2D, createCanvas } from './backend.ts';
import type { Box } from './frame.ts';

/** Keeps painted pixels, to copy instead of painting again. A whole picture takes 1.3 MB. */
export class LayerCache {
  private readonly layers: LRUCache<string, Canvas>;
  /** The last canvas to be pushed out. The next layer takes it, since each new one scatters the native heap. */
  private spare: Canvas | undefined;

  constructor({ megabytes }: { megabytes: number }) {
    this.layers = new LRUCache({
      maxSize: megabytes * 1e6,
      sizeCalculation: ({ width, height }: Canvas): number => width * height * 4,
      dispose: (layer: Canvas): void => {
        // Frees the pixels now. The garbage collector does not feel their weight, and would be late.
        if (this.spare) this.spare.width = 0;
        this.spare = layer;
      },
    });
  }

  /**
   * Draws what `paint` puts within the box. `key` must hold all that `paint` depends on. The copy is sharp
   * only if the box lands on whole pixels, unscaled.
   */
  draw(context: Context2D, key: unknown[], box: Box, paint: (layer: Context2D) => void): void {
    const id = JSON.stringify(key);
    let layer = this.layers.get(id);
    if (!layer) {
      layer = this.canvasFor(box);
      const layerContext = layer.getContext('2d');
      layerContext.reset();
      layerContext.translate(-box.x, -box.y);
      paint(layerContext);
      this.layers.set(id, layer);
    }
    context.drawImage(layer, box.x, box.y);
  }

  private canvasFor({ width, height }: Box): Canvas {
    const { spare } = this;
    if (spare?.width !== width || spare.height !== height) return createCanvas(width, height);
    this.spare = undefined;
    return spare;
  }
}
