import type { Display, Page } from '../../runs/request.ts';
import { divider, lines, type Part, panel, rows, type Screen, text } from '../../ui/components.ts';
import { lineText } from '../../ui/markdown.ts';
import { choiceMenus, closeButton, statusText } from '../../ui/status.ts';

export function mapScreen(display: Display, { view, chart }: Page & { kind: 'map' }, image: Part[]): Screen {
  const destinations = [...view.choices.filter(({ group }) => group === 'places'), ...view.destinations()];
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
    choiceMenus(display.run, destinations, 'Travel to a place you know'),
    rows([closeButton(display.run)]),
  );
}
