import type { Line } from '../game/kernel/events.ts';
import type { View } from '../game/kernel/view.ts';
import type { Run } from '../runs/queries.ts';
import type { Display, Page } from '../runs/request.ts';
import { controlId } from './button-ids.ts';
import { type Button, divider, lines, type Part, panel, rows, type Screen, text } from './components.ts';
import { endingButtons, verdictText } from './ending.ts';
import { lineText } from './markdown.ts';
import { choiceButton, choiceMenus, isPrivate, statusText } from './status.ts';

const ELSEWHERE = ['bag', 'unlisted'];

function choiceRows(run: Run, { choices }: View): Part[] {
  const groups = new Set(choices.map(({ group }) => group).filter((group) => !ELSEWHERE.includes(group)));
  return [...groups].flatMap((group) => {
    const members = choices.filter((choice) => choice.group === group);
    return group === 'list'
      ? choiceMenus(run, members, 'Turn to…')
      : rows(members.map((choice) => choiceButton(run, choice)));
  });
}

function toolButtons(run: Run, { lacksBagAndMap }: View): Button[] {
  const tool = (type: 'bag' | 'map' | 'slots' | 'box' | 'help', label: string): Button => ({
    id: controlId(run, { type }),
    label,
  });
  return [
    ...(lacksBagAndMap ? [] : [tool('bag', 'Inventory')]),
    ...(lacksBagAndMap || run.kind === 'daily' ? [] : [tool('map', 'Map')]),
    ...(run.kind === 'solo' ? [tool('slots', 'Saves')] : []),
    tool('box', 'Type'),
    tool('help', 'Help'),
  ];
}

function partyButtons(run: Run): Button[] {
  if (!run.party) return [];
  return [
    { id: controlId(run, { type: 'join' }), label: 'Join', emphasis: 'gain' },
    { id: controlId(run, { type: 'leave' }), label: 'Leave party' },
  ];
}

export function gameScreen(
  display: Display,
  { view, finale }: Page & { kind: 'game' },
  image: Part[],
): Screen {
  const { run } = display;
  const told = (group: Line[]): string => lines(...group.map((line) => lineText(line, isPrivate(run))));
  const { opening } = view;
  const prelude = opening ? lines(`# ${opening.title}`, `**${opening.subtitle}**`, told(opening.lines)) : '';
  const heading = lines(`## ${view.title}`, `-# ${view.place}`);
  return panel(
    view.colour,
    text(lines(prelude, told(view.before))),
    text(heading),
    image.length > 0 ? image : text(view.pictureAsText ?? ''),
    text(told(view.body)),
    text(told(view.after)),
    text(view.ended ? verdictText(run, view, finale) : told(view.guide)),
    divider(),
    text(statusText(display, view)),
    choiceRows(run, view),
    rows([...(view.ended ? endingButtons(run, view) : toolButtons(run, view)), ...partyButtons(run)]),
  );
}
