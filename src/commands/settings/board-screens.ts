import { UserSelectMenuBuilder } from '@discordjs/builders';
import type { Notice } from '../../runs/request.ts';
import { DAYS_LISTED, type ManagedBoard } from '../../sessions/board-keeper.ts';
import {
  clipped,
  lines,
  menu,
  NEUTRAL_COLOUR,
  panel,
  rows,
  type Screen,
  selectRow,
  text,
} from '../../ui/components.ts';
import { counted, noticeText, plain } from '../../ui/markdown.ts';
import type { BoardEntry } from './board-queries.ts';
import { settingsId } from './ids.ts';

/** Discord allows 100, and a character may count as two. */
const LABEL_CHARACTERS = 50;
const LONGEST_TITLE = 80;

export function boardTitle({ campaign, kind }: ManagedBoard): string {
  return `${clipped(campaign.about.title, LONGEST_TITLE)}${kind === 'party' ? ' (parties)' : ''}`;
}

function nameOf(names: string[]): string {
  return names.filter((name) => name.trim()).join(', ') || 'A former member';
}

function periodsOf({ kind }: ManagedBoard): string {
  return kind === 'daily' ? 'for every day' : 'for all time, every month and every week';
}

export function managedBoardScreen(board: ManagedBoard, leaders: BoardEntry[], notice?: Notice): Screen {
  const isEmpty = leaders.length === 0;
  const options = leaders.map((entry) => ({
    value: entry.holderId,
    label: [...nameOf(entry.names)].slice(0, LABEL_CHARACTERS).join(''),
    description: `Best: ${counted(entry.best, 'point')}`,
  }));
  const anyone = new UserSelectMenuBuilder({
    custom_id: settingsId('member', board.key),
    placeholder: 'Or find any member',
  });
  return panel(
    NEUTRAL_COLOUR,
    text(
      lines(
        `## Board: ${boardTitle(board)}`,
        notice && noticeText(notice, true),
        isEmpty ? 'This board is empty.' : 'Choose an entry to remove. You will be asked first.',
        !isEmpty &&
          board.kind === 'daily' &&
          `-# The leaders are those of the last ${DAYS_LISTED} days on which anyone played.`,
      ),
    ),
    isEmpty ? [] : menu(settingsId('entry', board.key), 'Choose one of the leaders', options),
    isEmpty || board.kind === 'party' ? [] : selectRow(anyone),
    rows([
      {
        id: settingsId('ask-reset', board.key),
        label: 'Reset this board',
        emphasis: 'danger',
        disabled: isEmpty,
      },
      { id: settingsId('home'), label: 'Back to settings' },
    ]),
  );
}

/** Asks about one entry or, with none, the whole board. */
export function boardQuestionScreen(board: ManagedBoard, entry?: BoardEntry): Screen {
  const action = entry ? 'remove this entry' : 'reset this board';
  const what = entry
    ? `**${nameOf(entry.names.map(plain))}** (best: ${counted(entry.best, 'point')}) leaves`
    : 'Every score leaves';
  const yes = entry ? settingsId('remove', board.key, entry.holderId) : settingsId('reset', board.key);
  return panel(
    '#e0b060',
    text(
      lines(
        `## Really ${action}?`,
        `${what} the board of **${boardTitle(board)}**, ${periodsOf(board)}. This cannot be undone.`,
        'Games and saves are kept, so **a score can come back**: a game that is under way, or loaded from a slot, enters its whole score again with its next point.',
      ),
    ),
    rows([
      { id: yes, label: `Yes, ${action}`, emphasis: 'danger' },
      { id: settingsId('board', board.key), label: 'Cancel' },
    ]),
  );
}
