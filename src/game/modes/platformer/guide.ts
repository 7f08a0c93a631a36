import { entry } from '../../kernel/campaign.ts';
import type { GameEvent, Line } from '../../kernel/events.ts';
import type { Game } from '../../kernel/state.ts';
import { markAt } from './actors.ts';
import { bossNews } from './boss-words.ts';
import { LEGEND } from './choices.ts';
import type { LevelFrame } from './frame.ts';
import { isBossAwake, layoutOf } from './layout.ts';
import { emojiOf } from './looks.ts';
import type { PlatformerPicture } from './picture-data.ts';
import type { Level } from './schema.ts';
import { columnOf } from './tiles.ts';

/** The text that a phone of 360 by 640 has room for between the picture and the status. */
export const PHONE = { columns: 36, rows: 6 };

const LEGEND_LINE: Line = { text: LEGEND, tone: 'aside' };

/** About how many rows the lines wrap to on a phone. */
export function rowsOnPhone(lines: Line[]): number {
  const widthOf = ({ icon = '', text }: Line): number => icon.length + text.replaceAll('*', '').length;
  return lines.reduce((rows, line) => rows + Math.ceil(widthOf(line) / PHONE.columns), 0);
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

/** The boss's lesson while it fights, and otherwise the last `teach` line that the hero has reached. */
function lessonAt(level: Level, { position }: LevelFrame): Line[] {
  const layout = layoutOf(level);
  const { boss, teach } = level;
  const ofBoss = isBossAwake(layout, position)
    ? (boss?.phases?.[position.hits]?.lesson ?? boss?.lesson)
    : undefined;
  const text = ofBoss ?? teach.findLast(({ from }) => from <= columnOf(layout, position.at))?.text;
  return text ? [{ text }] : [];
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
