import { dayOf, PERIODS } from '../../runs/calendar.ts';
import { BOARD_KINDS } from '../../sessions/boards.ts';
import { boardId } from '../../ui/button-ids.ts';
import { type Button, lines, panel, rows, type Screen, text } from '../../ui/components.ts';
import { counted, figure, plain } from '../../ui/markdown.ts';
import type { BoardQuery, BoardRow, Leaderboard } from './board-page.ts';

const MEDALS = ['🥇', '🥈', '🥉'];
const NAMES_SHOWN = 3;

export const PERIOD_NAMES = { all: 'All time', month: 'This month', week: 'This week' };
export const KIND_NAMES = { solo: 'Solo', party: 'Parties', daily: 'Daily run' };
const HOW_TO_ENTER = { solo: '/play', party: '/play party:True', daily: '/daily' };

export function rowText({ rank, names, hasLeft, score, turns }: BoardRow): string {
  const place = [`\`#${rank}\``, MEDALS[rank - 1]].filter(Boolean).join(' ');
  const more = names.length > NAMES_SHOWN ? ` and ${names.length - NAMES_SHOWN} more` : '';
  const who = names.slice(0, NAMES_SHOWN).map(plain).filter(Boolean).join(', ') || 'A former member';
  return `${place} ${who}${more}${hasLeft ? ' (left)' : ''} · **${figure(score)}** · ${counted(turns, 'turn')}`;
}

export function leaderboardScreen(board: Leaderboard, hasDaily: boolean): Screen {
  const { campaign, kind, period, page, pages, total, own } = board;
  const button = (label: string, change: Partial<BoardQuery>, disabled: boolean): Button => ({
    id: boardId({ ...board, page: 1, ...change }, board.askerId, label),
    label,
    disabled,
  });
  const kinds = BOARD_KINDS.filter((other) => hasDaily || other !== 'daily');
  const scope =
    kind === 'daily' ? (board.day ?? dayOf(Date.now())) : `${KIND_NAMES[kind]} · ${PERIOD_NAMES[period]}`;
  const standing = own
    ? `Your rank: **#${figure(own.rank)}** of ${figure(total)}, with ${counted(own.score, 'point')}.`
    : `You have no ranked score here yet. \`${HOW_TO_ENTER[kind]}\` to get one.`;
  return panel(
    '#e0b060',
    text(lines('## Leaderboard', `-# ${campaign.about.title} · ${scope} · page ${page} of ${pages}`)),
    text(total > 0 ? lines(...board.rows.map(rowText)) : 'Nobody has scored here yet. First place is free.'),
    text(standing),
    pages > 1
      ? rows([
          button('Previous', { page: page - 1 }, page <= 1),
          button('Next', { page: page + 1 }, page >= pages),
        ])
      : [],
    kind === 'daily'
      ? []
      : rows(PERIODS.map((other) => button(PERIOD_NAMES[other], { period: other }, other === period))),
    rows(kinds.map((other) => button(KIND_NAMES[other], { kind: other, day: undefined }, other === kind))),
  );
}
