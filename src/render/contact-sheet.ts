import { type Canvas, createCanvas, loadImage } from '@napi-rs/canvas';
import type { Picture } from '../game/kernel/picture.ts';
import { HEIGHT, WIDTH } from './canvas/frame.ts';
import { drawPicture } from './draw.ts';

const COLUMNS = 5;
const GAP = 4;
/** About as wide as a picture is on a phone. */
const CELL = { width: WIDTH / 2, height: HEIGHT / 2 };

export async function contactSheet(pictures: Picture[]): Promise<Canvas> {
  const [across, down] = [CELL.width + GAP, CELL.height + GAP];
  const sheet = createCanvas(COLUMNS * across + GAP, Math.ceil(pictures.length / COLUMNS) * down + GAP);
  const context = sheet.getContext('2d');
  context.fillRect(0, 0, sheet.width, sheet.height);
  context.imageSmoothingQuality = 'high';
  for (const [index, picture] of pictures.entries()) {
    const [x, y] = [GAP + (index % COLUMNS) * across, GAP + Math.floor(index / COLUMNS) * down];
    context.drawImage(await loadImage(drawPicture(picture)), x, y, CELL.width, CELL.height);
  }
  return sheet;
}
