import { entry } from '../../kernel/campaign.ts';
import type { GameEvent, Line } from '../../kernel/events.ts';
import type { Game } from '../../kernel/state.ts';
import { markAt } from './actors.ts';
import { LEGEND } from './choices.ts';
import { whereIs } from './describe.ts';
import type { LevelFrame } from './frame.ts';
import { type Layout, layoutOf, type Position } from './layout.ts';
import { emojiOf } from './looks.ts';
import { outcomeOf } from './movement.ts';
import type { Cell, PlatformerPicture } from './picture-data.ts';
import type { BossAct, Level } from './schema.ts';
import { columnOf, rowOf, type Spot } from './tiles.ts';

/** The text that a phone of 360 by 640 has room for between the picture and the status. */
export const PHONE = { columns: 36, rows: 6 };

const LEGEND_LINE: Line = { text: LEGEND, tone: 'aside' };

const BOSS_NEWS: Record<BossAct, string> = {
  sweep: 'is about to sweep the row.',
  aim: 'takes aim. Keep moving.',
  rest: 'is resting. **Shoot now!**',
};

/** About how many rows the lines wrap to on a phone. */
export function rowsOnPhone(lines: Line[]): number {
  const widthOf = ({ icon = '', text }: Line): number => icon.length + text.replaceAll('*', '').length;
  return lines.reduce((rows, line) => rows + Math.ceil(widthOf(line) / PHONE.columns), 0);
}

function canHitBoss(layout: Layout, position: Position): boolean {
  return (['shoot-left', 'shoot-right'] as const).some(
    (move) => outcomeOf(layout, position, move)?.struck === 'boss',
  );
}

/** Calls for a shot only when it would land, and says where a boss is who cannot be seen. */
function bossNews(layout: Layout, position: Position, act: BossAct, isSeen: boolean): string {
  const cellOf = (spot: Spot): Cell => [columnOf(layout, spot), rowOf(layout, spot)];
  const where = whereIs(cellOf(layout.posts[position.hits] as Spot), cellOf(position.at));
  const isFar = act === 'rest' && !canHitBoss(layout, position);
  const news = isFar ? 'is resting, out of range.' : BOSS_NEWS[act];
  if (!isSeen) return `${news} Look ${where}.`;
  return isFar ? `${news} Get level, within three tiles.` : news;
}

function warnings(
  { campaign }: Game,
  level: Level,
  { position, isHinted }: LevelFrame,
  { boss, rival, actors }: PlatformerPicture,
): Line[] {
  const layout = layoutOf(level);
  const isBossSeen = actors.some(({ kind }) => kind === 'boss');
  const lines: (Line | false | undefined)[] = [
    boss &&
      boss.act !== 'asleep' &&
      boss.act !== 'beaten' && {
        icon: emojiOf(campaign, level, 'boss'),
        text: `**${boss.name}** (${boss.hits}/${boss.of}) ${bossNews(layout, position, boss.act, isBossSeen)}`,
      },
    rival && { icon: '🏁', text: `Moves until **${rival.name}** finishes: **${rival.clicksLeft}**` },
    markAt(layout, position, position.at) && { icon: '⚠️', text: '**Move! You are on a mark.**' },
    isHinted && { icon: '💡', text: 'Red buttons would hurt.' },
  ];
  return lines.filter((line) => typeof line === 'object');
}

function lessonAt(level: Level, { position }: LevelFrame): Line[] {
  const lesson = level.teach.findLast(({ from }) => from <= columnOf(layoutOf(level), position.at));
  return lesson ? [{ text: lesson.text }] : [];
}

/** What Pause always shows, since the level's own screen may leave it out. */
export function reminders(level: Level, frame: LevelFrame): Line[] {
  return [...lessonAt(level, frame), LEGEND_LINE];
}

/** The legend goes after the first click, and the lesson gives way to a move's news where both would not fit. */
export function levelGuide(
  game: Game,
  frame: LevelFrame,
  picture: PlatformerPicture,
  events: GameEvent[],
): Line[] {
  const level = entry(game.campaign, 'levels', frame.id);
  const urgent = warnings(game, level, frame, picture);
  const lesson = lessonAt(level, frame);
  if (!game.state.attemptCosts.clicks) return [...lesson, ...urgent, LEGEND_LINE];
  const news = events
    .slice(events.findLastIndex(({ type }) => type === 'sceneChange') + 1)
    .flatMap((event) => (event.type === 'say' ? [event.line] : []));
  const others = [...news, ...urgent];
  const isCrowded = others.length > 0 && rowsOnPhone([...others, ...lesson]) > PHONE.rows;
  return isCrowded ? urgent : [...lesson, ...urgent];
}
