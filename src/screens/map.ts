import type { Choice } from '../game/kernel/choice.ts';
import type { Display, Page } from '../sessions/visit.ts';
import { controlId } from './custom-ids.ts';
import { lineText } from './markdown.ts';
import { chunked, divider, lines, menu, type Part, panel, rows, type Screen, text } from './parts.ts';
import { closeButton, statusText } from './status.ts';

const OPTIONS_PER_MENU = 25;
const MOST_MENUS = 4;

function travelMenus({ run }: Display, destinations: Choice[]): Part[] {
  return chunked(destinations, OPTIONS_PER_MENU)
    .slice(0, MOST_MENUS)
    .flatMap((group, index) =>
      menu(
        controlId(run, { type: 'pick', index }),
        index === 0 ? 'Travel to a place you know' : 'Travel further',
        group.map(({ id, label, detail }) => ({ value: id, label, description: detail })),
      ),
    );
}

export function mapScreen(display: Display, { view, chart }: Page & { kind: 'map' }, image: Part[]): Screen {
  const destinations = view.choices.filter(({ group, barred }) => group === 'map' && !barred);
  return panel(
    view.colour,
    text('## Map'),
    image,
    text(
      lines(
        ...chart.lines.map((line) => lineText(line, true)),
        view.timed && '🔒 You cannot travel while the clock runs.',
      ),
    ),
    divider(),
    text(statusText(display, view)),
    travelMenus(display, destinations),
    rows([closeButton(display.run)]),
  );
}
