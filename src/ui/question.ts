import type { Discarding, Display, Page } from '../runs/request.ts';
import { controlId } from './button-ids.ts';
import { lines, panel, rows, type Screen, text } from './components.ts';
import { closeButton, statusText } from './status.ts';

function deedOf(action: Discarding): string {
  if (action.type === 'new') return 'start a new game';
  if (action.type === 'switch') return 'leave this fight';
  return action.type === 'save' ? `save over slot ${action.slot}` : `load slot ${action.slot}`;
}

export function confirmScreen(
  display: Display,
  { action, warning, view }: Page & { kind: 'confirm' },
): Screen {
  const { run } = display;
  const what = deedOf(action);
  return panel(
    '#e0b060',
    text(lines(`## Really ${what}?`, view && `-# ${view.title} · ${view.place}`, warning)),
    text(statusText(display, view)),
    rows([
      { id: controlId(run, { ...action, confirmed: true }), label: `Yes, ${what}`, emphasis: 'danger' },
      closeButton(run),
    ]),
  );
}
