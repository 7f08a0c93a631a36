import { bagScreen } from '../commands/inventory/screen.ts';
import { mapScreen } from '../commands/map/screen.ts';
import { slotsScreen } from '../commands/saves/screen.ts';
import type { Picture } from '../game/kernel/picture.ts';
import type { Display } from '../runs/request.ts';
import { image, type Screen } from './components.ts';
import { gameScreen } from './game-screen.ts';
import { confirmScreen } from './question.ts';

export function pictureOf({ page }: Display): Picture | undefined {
  if (page.kind === 'map') return page.chart.picture;
  return page.kind === 'game' ? page.view.picture : undefined;
}

/** Draws a run's one live message. Given the picture that is uploaded with it, it makes room for that. */
export function screenOf(display: Display, uploaded?: Picture): Screen {
  const { page } = display;
  const illustration = uploaded ? image(uploaded.alt) : [];
  switch (page.kind) {
    case 'game':
      return gameScreen(display, page, illustration);
    case 'map':
      return mapScreen(display, page, illustration);
    case 'bag':
      return bagScreen(display, page.view);
    case 'slots':
      return slotsScreen(display, page);
    case 'confirm':
      return confirmScreen(display, page);
  }
}
