import { PERIODS } from '../../runs/calendar.ts';
import { encodeId } from '../../ui/button-ids.ts';
import type { Button, Part, Screen } from '../../ui/components.ts';
import { chunked, GOLD, lines, menu, panel, rows, text } from '../../ui/components.ts';
import { counted, figure, plain } from '../../ui/markdown.ts';
import type { BoardPage, BoardQuery, BoardRow } from './board-page.ts';
import { type BoardType, scoreTextOf } from './board-type.ts';

const MEDALS = ['🥇', '🥈', '🥉'];
const NAMES_SHOWN = 3;
const MENU_OPTIONS = 25;

export const PERIOD_NAMES = { all: 'All time', month: 'This month', week: 'This week' };

/** The label only keeps apart two buttons that lead to the same page. */
export function boardId(
  { campaignId, page, kind, period, day, part }: BoardQuery,
  askerId: string,
  label: string,
): string {
  const id = encodeId('board', campaignId, page, askerId, kind, period, day, label.slice(0, 6));
  return part ? encodeId(id, part) : id;
}

function holderText({ rank, name, names = [name ?? ''], hasLeft }: BoardRow): string {
  const place = [`\`#${rank}\``, MEDALS[rank - 1]].filter(Boolean).join(' ');
  const more = names.length > NAMES_SHOWN ? ` and ${names.length - NAMES_SHOWN} more` : '';
  const who = names.slice(0, NAMES_SHOWN).map(plain).filter(Boolean).join(', ') || 'A former member';
  return `${place} ${who}${more}${hasLeft ? ' (left)' : ''}`;
}

export function rowText(row: BoardRow): string {
  return `${holderText(row)} · **${figure(row.score)}** · ${counted(row.turns, 'turn')}`;
}

function rowsText({ type: { scoreText }, rows: shown }: BoardPage): string {
  return lines(
    ...shown.map((row) => (scoreText ? `${holderText(row)} · **${scoreText(row.score)}**` : rowText(row))),
  );
}

function partMenus({ type: { parts }, campaign, part, query, askerId }: BoardPage): Part[] {
  if (!parts) return [];
  const options = parts
    .of(campaign)
    .map(({ id, label }, index) => ({ value: String(index), label, default: id === part?.id }));
  return chunked(options, MENU_OPTIONS).flatMap((some, index) =>
    menu(boardId({ ...query, page: 1 }, askerId, `part${index}`), `Choose a ${parts.noun}`, some),
  );
}

export function leaderboardScreen(shown: BoardPage, types: BoardType[]): Screen {
  const { type, campaign, query, pages, total, own } = shown;
  const { page, period } = query;
  const button = (label: string, change: Partial<BoardQuery>, disabled: boolean): Button => ({
    id: boardId({ ...query, page: 1, ...change }, shown.askerId, label),
    label,
    disabled,
  });
  const scope = type.dated
    ? type.dated.title(shown.board.period)
    : [type.label, shown.part?.label, PERIOD_NAMES[period]].filter(Boolean).join(' · ');
  const standing = own
    ? `Your rank: **#${figure(own.rank)}** of ${figure(total)}, with ${scoreTextOf(type, own.score)}.`
    : `You have no ranked score here yet. \`${type.howToEnter}\` to get one.`;
  return panel(
    GOLD,
    text(lines('## Leaderboard', `-# ${campaign.about.title} · ${scope} · page ${page} of ${pages}`)),
    text(total > 0 ? rowsText(shown) : 'Nobody has scored here yet. First place is free.'),
    text(lines(standing, type.rule && `-# ${type.rule}`)),
    partMenus(shown),
    rows(
      pages > 1
        ? [
            button('Previous', { page: page - 1 }, page <= 1),
            button('Next', { page: page + 1 }, page >= pages),
          ]
        : [],
    ),
    rows(
      type.dated
        ? []
        : PERIODS.map((other) => button(PERIOD_NAMES[other], { period: other }, other === period)),
    ),
    rows(
      types.map((other) =>
        button(other.label, { kind: other.id, day: undefined, part: undefined }, other === type),
      ),
    ),
  );
}
