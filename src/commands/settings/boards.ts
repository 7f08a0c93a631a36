import type { Click } from '../../bot/responder.ts';
import type { Notice } from '../../runs/request.ts';
import type { Screen } from '../../ui/components.ts';
import type { Context } from '../feature.ts';
import { boardQuestionScreen, managedBoardScreen } from './board-screens.ts';
import type { SettingsControl } from './ids.ts';

const NO_ENTRY: Notice = { reason: 'They have no entry on this board.' };

/** The settings panel's pages for one board. Gives nothing for a control that names no board. */
export async function manageBoard(
  { boardKeeper, player: { serverId } }: Context,
  click: Click,
  { action, subject, holderId = '' }: SettingsControl,
): Promise<Screen | undefined> {
  const picked = (click.isAnySelectMenu() && click.values[0]) || '';
  const board = boardKeeper.all.find(({ key }) => key === (subject || picked));
  if (!board) return undefined;
  const page = async (notice?: Notice): Promise<Screen> =>
    managedBoardScreen(board, await boardKeeper.leaders(serverId, board), notice);

  switch (action) {
    case 'board':
      return page();
    case 'entry':
    case 'member': {
      const entry = await boardKeeper.entry(serverId, board, picked);
      return entry ? boardQuestionScreen(board, entry) : page(NO_ENTRY);
    }
    case 'remove':
      if (!(await boardKeeper.entry(serverId, board, holderId))) return page(NO_ENTRY);
      await boardKeeper.remove(serverId, board, holderId);
      return page({ reason: 'The entry was removed.', tone: 'done' });
    case 'ask-reset':
      return boardQuestionScreen(board);
    case 'reset':
      await boardKeeper.reset(serverId, board);
      return page({ reason: 'The board was reset.', tone: 'done' });
    default:
      return undefined;
  }
}
