import { DiscordAPIError, HTTPError } from 'discord.js';
import type { RenderPool } from '../render/render-pool.ts';
import type { Display } from '../runs/display.ts';
import { IMAGE_NAME, type Screen } from './components.ts';
import type { Upload } from './discord.ts';
import { isPastAnswering } from './discord-errors.ts';
import { pictureOf, screenOf } from './game-screen.ts';

/** Statuses with which Discord turns a request's content down, and leaves the interaction open. */
const REFUSED = [400, 403, 413];

/** discord.js raises an `HTTPError` for a 5xx, once its retries are spent. */
function mayTakeText(error: unknown): boolean {
  if (error instanceof HTTPError) return true;
  return error instanceof DiscordAPIError && REFUSED.includes(error.status) && !isPastAnswering(error);
}

/** Sends a run's screen with its picture or, if that cannot be drawn in time or is refused, as text. */
export async function sendIllustrated(
  renderPool: RenderPool | undefined,
  display: Display,
  send: (screen: Screen, upload?: Upload) => Promise<unknown>,
): Promise<void> {
  const picture = pictureOf(display);
  const data = picture && (await renderPool?.draw(picture));
  try {
    if (data) return void (await send(screenOf(display, picture), { name: IMAGE_NAME, data }));
  } catch (error) {
    if (!mayTakeText(error)) throw error;
  }
  await send(screenOf(display));
}
