import type { TableauPicture } from '../../../game/modes/dialogue/picture.ts';
import type { Context2D } from '../../../render/canvas/backend.ts';
import { HEIGHT, WIDTH } from '../../../render/canvas/frame.ts';
import { paintCutscene } from '../../../render/platformer/cutscene.ts';
import { INK } from '../../../render/platformer/theme.ts';
import type { Screen } from './level-painter.ts';

export type Story = Omit<TableauPicture, 'kind' | 'alt'>;

/** The chat version's scene, whole, as large as fits. */
export function paintStory(context: Context2D, story: Story, { width, height }: Screen): void {
  const scale = Math.min(width / WIDTH, height / HEIGHT);
  context.fillStyle = INK;
  context.fillRect(0, 0, width, height);
  context.setTransform(scale, 0, 0, scale, (width - WIDTH * scale) / 2, (height - HEIGHT * scale) / 2);
  context.beginPath();
  context.rect(0, 0, WIDTH, HEIGHT);
  context.clip();
  paintCutscene(context, story);
}
