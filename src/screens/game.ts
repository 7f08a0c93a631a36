import type { Line } from '../game/kernel/events.ts';
import type { View } from '../game/kernel/view.ts';
import type { Display, Page } from '../sessions/visit.ts';
import type { Run } from '../store/runs.ts';
import { controlId } from './custom-ids.ts';
import { counted, figure, lineText } from './markdown.ts';
import { type Button, divider, lines, type Part, panel, rows, type Screen, text } from './parts.ts';
import { choiceButton, choiceMenus, isPrivate, statusText } from './status.ts';

const ELSEWHERE = ['bag', 'map', 'unlisted'];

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
  const bagAndMap = [
    { id: controlId(run, { type: 'bag' }), label: 'Inventory' },
    { id: controlId(run, { type: 'map' }), label: 'Map' },
  ];
  return [
    ...(lacksBagAndMap ? [] : bagAndMap),
    { id: controlId(run, { type: 'slots' }), label: 'Saves' },
    { id: controlId(run, { type: 'box' }), label: 'Type' },
    { id: controlId(run, { type: 'help' }), label: 'Help' },
  ];
}

function endingButtons(run: Run, { style }: View): Button[] {
  return [
    { id: controlId(run, { type: 'new', style }), label: 'Play again', emphasis: 'main' },
    { id: controlId(run, { type: 'leaderboard' }), label: 'Leaderboard' },
    { id: controlId(run, { type: 'slots' }), label: 'Saves' },
  ];
}

function verdict({ score, turns, defeats }: View, rank: number | undefined): string {
  return lines(
    `### 🏆 Final score: ${figure(score)}`,
    `${counted(turns, 'turn')}, ${counted(defeats, 'defeat')}.`,
    rank
      ? `Your rank on this server: **#${figure(rank)}**`
      : 'Unranked: only classic games with no chosen seed rank.',
  );
}

export function gameScreen(display: Display, { view, rank }: Page & { kind: 'game' }, image: Part[]): Screen {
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
    text(view.ended ? verdict(view, rank) : told(view.guide)),
    divider(),
    text(statusText(display, view)),
    view.ended ? rows(endingButtons(run, view)) : [...choiceRows(run, view), ...rows(toolButtons(run, view))],
  );
}
