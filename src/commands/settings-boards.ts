import type { Screen } from '../screens/parts.ts';
import { boardQuestionScreen, managedBoardScreen } from '../screens/settings-boards.ts';
import type { SettingsControl } from '../screens/settings-ids.ts';
import type { Notice } from '../sessions/visit.ts';
import type { Context } from './command.ts';
import type { Click } from './responder.ts';

const NO_ENTRY: Notice = { reason: 'They have no entry on this board.' };

/** The settings panel's pages for one board. Gives nothing for a control that names no board. */
export async function manageBoard(
  { boardKeeper, player: { serverId } }: Context,
  click: Click,
  { deed, subject, holderId = '' }: SettingsControl,
): Promise<Screen | undefined> {
  const picked = (click.isAnySelectMenu() && click.values[0]) || '';
  const board = boardKeeper.all.find(({ key }) => key === (subject || picked));
  if (!board) return undefined;
  const page = async (notice?: Notice): Promise<Screen> =>
    managedBoardScreen(board, await boardKeeper.leaders(serverId, board), notice);

  switch (deed) {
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
