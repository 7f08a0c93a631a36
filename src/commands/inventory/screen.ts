import type { View } from '../../game/kernel/view.ts';
import type { Display } from '../../runs/request.ts';
import { divider, lines, panel, rows, type Screen, text } from '../../ui/components.ts';
import { choiceButton, closeButton, statusText } from '../../ui/status.ts';

export function bagScreen(display: Display, view: View): Screen {
  const { slots, carried, gear } = view.belongings();
  const choices = view.choices.filter(({ group }) => group === 'bag');
  return panel(
    view.colour,
    text(
      lines(
        '## Inventory',
        `-# ${view.title} · Bag: ${carried.length} of ${slots} kinds. Charms work while you carry them.`,
        ...carried.map((line) => `- ${line.text}`),
        carried.length === 0 && 'Your bag is empty.',
      ),
    ),
    text(lines(gear.length > 0 && '### Carried outside the bag', ...gear.map((line) => `- ${line.text}`))),
    divider(),
    text(statusText(display, view)),
    rows(choices.map((choice) => choiceButton(display.run, choice))),
    rows([closeButton(display.run)]),
  );
}
