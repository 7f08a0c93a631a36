import type { Line } from '../game/kernel/events.ts';
import type { Picture } from '../game/kernel/picture.ts';
import type { View } from '../game/kernel/view.ts';
import type { Display } from '../runs/display.ts';
import type { Menu } from '../runs/plan.ts';
import type { Run } from '../runs/run.ts';
import { ARCADE_PREFIX, encodeId } from './button-ids.ts';
import type { Part, Screen } from './components.ts';
import { divider, image, lines, panel, rows, text } from './components.ts';
import { counted, figure, lineText } from './markdown.ts';
import { actionRows, choiceMenus, choiceRows } from './run-buttons.ts';
import { isPrivate, statusText } from './status.ts';

/** A menu that knows its layout. */
export interface ScreenMenu extends Menu {
  screen(display: Display, illustration: Part[]): Screen;
}

const ELSEWHERE = ['bag', 'unlisted'];

function choiceParts(run: Run, { choices }: View): Part[] {
  const groups = new Set(choices.map(({ group }) => group).filter((group) => !ELSEWHERE.includes(group)));
  return [...groups].flatMap((group) => {
    const members = choices.filter((choice) => choice.group === group);
    return group === 'list' ? choiceMenus(run, members, 'Turn to…') : choiceRows(run, members);
  });
}

function verdictText({ run, kind, ending }: Display, { score, turns, defeats, recap }: View): string {
  const rank = ending?.standing?.rank;
  return lines(
    `### 🏆 Final score: ${figure(score)}`,
    recap ?? `${counted(turns, 'turn')}, ${counted(defeats, 'defeat')}.`,
    rank !== undefined && `Your rank on this server: **#${figure(rank)}**`,
    !run.progress.ranked &&
      `Unranked: ${kind.unranked?.reason ?? 'only classic and tactical games with no chosen seed rank'}.`,
    ending?.text,
  );
}

/** Only at the two ends of a game, and never under a pad, whose screen has no height to spare on a phone. */
function arcadeOffer({ campaign, isArcadeOn }: Display, { ended, turns, choices }: View): Part[] {
  const isAtAnEnd = ended || (turns === 0 && !choices.some(({ isIconOnly }) => isIconOnly));
  if (!isArcadeOn || !campaign.arcade || !isAtAnEnd) return [];
  return rows([{ id: encodeId(ARCADE_PREFIX, campaign.about.id), label: 'Play in real time', icon: '🕹️' }]);
}

function gameScreen(display: Display, view: View, illustration: Part[]): Screen {
  const { run, kind } = display;
  const told = (group: Line[]): string => lines(...group.map((line) => lineText(line, isPrivate(run))));
  const { opening } = view;
  const prelude = opening ? lines(`# ${opening.title}`, `**${opening.subtitle}**`, told(opening.lines)) : '';
  return panel(
    view.colour,
    text(lines(prelude, told(view.before))),
    text(lines(`## ${view.title}`, `-# ${view.place}`)),
    illustration.length > 0 ? illustration : text(view.pictureAsText ?? ''),
    text(told(view.body)),
    text(told(view.after)),
    text(view.ended ? verdictText(display, view) : told(view.guide)),
    divider(),
    text(statusText(display)),
    choiceParts(run, view),
    actionRows(run, kind.buttons(run, view, display.campaign)),
    arcadeOffer(display, view),
  );
}

export function pictureOf({ menu, view }: Display): Picture | undefined {
  return (menu ?? view)?.picture;
}

/** Lays out a run's one live message. Given the picture that is uploaded with it, it makes room for that. */
export function screenOf(display: Display, uploaded?: Picture): Screen {
  const illustration = uploaded ? image(uploaded.alt) : [];
  const shown = display.menu as ScreenMenu | undefined;
  return shown
    ? shown.screen(display, illustration)
    : gameScreen(display, display.view as View, illustration);
}
