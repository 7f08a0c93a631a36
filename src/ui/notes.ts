import type { Notice } from '../runs/plan.ts';
import type { Screen } from './components.ts';
import { lines, NEUTRAL_COLOUR, panel, text } from './components.ts';
import { noticeText } from './markdown.ts';

export const UNKNOWN_CONTROL = 'That does not work any more. Type `/play` to carry on.';

export function noteScreen(notice: Notice, more?: string): Screen {
  return panel(NEUTRAL_COLOUR, text(lines(noticeText(notice, true), more)));
}
