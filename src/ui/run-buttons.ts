import type { Choice } from '../game/kernel/choice.ts';
import type { View } from '../game/kernel/view.ts';
import type { ActionButton } from '../runs/kind.ts';
import type { Run } from '../runs/run.ts';
import { actionOf } from '../runs/run.ts';
import { actionId } from './button-ids.ts';
import type { Part } from './components.ts';
import { chunked, menu, rows } from './components.ts';

const OPTIONS_PER_MENU = 25;

export const LEADERBOARD_BUTTON: ActionButton = { label: 'Leaderboard', action: actionOf('leaderboard') };
export const CLOSE_BUTTON: ActionButton = { label: 'Close', action: actionOf('look') };

export function actionRows(run: Run, buttons: ActionButton[]): Part[] {
  return rows(
    buttons.map(({ action, label, emphasis, disabled }) => ({
      id: actionId(run, action),
      label,
      emphasis,
      disabled,
    })),
  );
}

export function choiceRows(run: Run, offered: Choice[]): Part[] {
  return rows(
    offered.map(({ id, label, icon, isIconOnly, emphasis, barred, asks }) => ({
      id: actionId(run, actionOf(asks ? 'box' : 'choose', id)),
      label,
      icon,
      isIconOnly,
      emphasis,
      disabled: barred !== undefined,
    })),
  );
}

export function choiceMenus(run: Run, offered: Choice[], placeholder: string): Part[] {
  return chunked(offered, OPTIONS_PER_MENU).flatMap((group, index) =>
    menu(
      actionId(run, actionOf('pick', index)),
      index === 0 ? placeholder : 'More',
      group.map(({ id, label, detail }) => ({ value: id, label, description: detail })),
    ),
  );
}

/** The row under a game in progress, with a kind's own menus in the middle. */
export function toolButtons({ lacksBagAndMap }: View, ...own: ActionButton[]): ActionButton[] {
  const menus = [
    { label: 'Inventory', action: actionOf('bag') },
    { label: 'Map', action: actionOf('map') },
  ];
  return [
    ...(lacksBagAndMap ? [] : menus),
    ...own,
    { label: 'Type', action: actionOf('box', '') },
    { label: 'Help', action: actionOf('help') },
  ];
}

export function toolButtonsWithoutMap(view: View): ActionButton[] {
  return toolButtons(view).filter(({ action }) => action.verb !== 'map');
}

export function playAgainButton({ style }: View): ActionButton {
  return { label: 'Play again', action: actionOf('new', style, '', ''), emphasis: 'main' };
}
