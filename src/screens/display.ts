import type { Display } from '../sessions/visit.ts';
import { bagScreen } from './bag.ts';
import { confirmScreen } from './confirm.ts';
import { gameScreen } from './game.ts';
import type { Screen } from './parts.ts';
import { slotsScreen } from './slots.ts';

/** Draws a run's one live message. */
export function screenOf(display: Display): Screen {
  const { page } = display;
  switch (page.kind) {
    case 'game':
      return gameScreen(display, page);
    case 'bag':
      return bagScreen(display, page.view);
    case 'slots':
      return slotsScreen(display, page);
    case 'confirm':
      return confirmScreen(display, page);
  }
}
