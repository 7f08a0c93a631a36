import { entry } from '../../campaign/schema/campaign.ts';
import type { StageLevel } from '../../campaign/schema/levels.ts';
import type { Line } from '../../kernel/events.ts';
import type { Scene } from '../../kernel/mode.ts';
import { linesOf } from '../../kernel/prose.ts';
import type { Cell, StagePicture } from '../../kernel/stage-picture.ts';
import type { Game } from '../../kernel/state.ts';
import { type Board, boardOf } from './board.ts';
import { LEGEND } from './choices.ts';
import { whereIs } from './describe.ts';
import { emojiGrid } from './emoji.ts';
import type { StageFrame } from './frame.ts';
import { emojiOf } from './looks.ts';
import { markAt } from './marks.ts';
import { outcomeOf } from './movement.ts';
import { stagePicture } from './picture.ts';
import type { Position } from './position.ts';
import { storyOf, unwonBonuses } from './progress.ts';
import { clicksIn, hasWonLevel, isAtPar, recordOf } from './records.ts';
import { columnOf, rowOf, type Spot } from './tiles.ts';

const BOSS_NEWS = {
  sweep: 'is about to sweep the row.',
  aim: 'takes aim. Keep moving.',
  rest: 'is resting. **Shoot now!**',
  asleep: 'sleeps until you have gathered everything.',
  beaten: 'is beaten.',
};

function canHitBoss(board: Board, position: Position): boolean {
  return (['shoot-left', 'shoot-right'] as const).some(
    (move) => outcomeOf(board, position, move)?.struck === 'boss',
  );
}

/** Calls for a shot only when it would land, and says where a boss is who cannot be seen. */
function bossNews(board: Board, position: Position, act: keyof typeof BOSS_NEWS, isSeen: boolean): string {
  if (act === 'asleep' || act === 'beaten') return BOSS_NEWS[act];
  const cellOf = (spot: Spot): Cell => [columnOf(board, spot), rowOf(board, spot)];
  const where = whereIs(cellOf(board.posts[position.hits] as Spot), cellOf(position.at));
  const isFar = act === 'rest' && !canHitBoss(board, position);
  const news = isFar ? 'is resting, out of range. Get level, within three tiles.' : BOSS_NEWS[act];
  return isSeen ? news : `${news} Look ${where}.`;
}

function playingLines(
  { campaign }: Game,
  level: StageLevel,
  frame: StageFrame,
  { boss, rival, actors }: StagePicture,
): Line[] {
  const board = boardOf(level);
  const { position } = frame;
  const lesson = level.teach.findLast(({ from }) => from <= columnOf(board, position.at));
  const isBossSeen = actors.some(({ kind }) => kind === 'boss');
  const lines: (Line | false | undefined)[] = [
    lesson && { text: lesson.text },
    boss && {
      icon: emojiOf(campaign, level, 'boss'),
      text: `**${boss.name}** (${boss.hits}/${boss.of}) ${bossNews(board, position, boss.act, isBossSeen)}`,
    },
    rival && { icon: '🏁', text: `Moves until **${rival.name}** finishes: **${rival.clicksLeft}**` },
    markAt(board, position, position.at) && { icon: '⚠️', text: '**Move! You are on a mark.**' },
    frame.isHinted && { icon: '💡', text: 'Any button that would hurt is now red.' },
  ];
  return lines.filter((line) => typeof line === 'object');
}

function tallies(game: Game): Line[] {
  const { campaign, state } = game;
  const levels = Object.entries(campaign.levels).filter(
    ([id, { bonus }]) => !bonus || hasWonLevel(state, id),
  );
  const hiding = levels.filter(([, { secret }]) => secret);
  const secrets = hiding.filter(([id]) => recordOf(state, id).hasSecret).length;
  const pars = levels.filter(([id]) => isAtPar(game, id)).length;
  const facts = [
    `Levels won **${levels.filter(([id]) => hasWonLevel(state, id)).length}/${levels.length}**`,
    `Pars **${pars}/${levels.length}**`,
    hiding.length > 0 && `Secrets **${secrets}/${hiding.length}**`,
  ];

  return [
    { text: facts.filter(Boolean).join(' · ') },
    ...unwonBonuses(game).map((id) => ({
      icon: '🎁',
      text: `Bonus level open: **${campaign.levels[id]?.name}**.`,
    })),
  ];
}

function resultLines(game: Game, id: string, { par, secret }: StageLevel): Line[] {
  const { latest = 0, hasSecret } = recordOf(game.state, id);
  const verdict = latest <= par ? 'That is par!' : `Par is ${par}.`;
  const found = hasSecret ? 'You have its secret.' : 'Its secret is still hidden.';
  return [
    { icon: '🏁', text: `**Level won** in **${latest}** ${latest === 1 ? 'click' : 'clicks'}. ${verdict}` },
    ...(secret ? [{ icon: '💎', text: found }] : []),
    ...tallies(game),
  ];
}

function vitalsOf(
  { campaign, state }: Game,
  id: string,
  level: StageLevel,
  { hud, phase }: StagePicture,
): string {
  return [
    `Lives ${'❤️'.repeat(hud.lives)}${'🖤'.repeat(hud.maxLives - hud.lives)}`,
    hud.of > 0 && `${emojiOf(campaign, level, 'point')} ${hud.pointName} **${hud.points}/${hud.of}**`,
    (phase === 'playing' || phase === 'paused') && `Clicks **${clicksIn(state, id)}** · Par ${level.par}`,
  ]
    .filter(Boolean)
    .join(' · ');
}

export function stageScene(game: Game, frame: StageFrame): Scene {
  const { campaign, state } = game;
  const { title, subtitle, intro } = campaign.about;
  const level = entry(campaign, 'levels', frame.id);
  const picture = stagePicture(game, frame);
  const story = storyOf(campaign);
  const scene: Scene = {
    title: level.name,
    place: `${title} · ${level.bonus ? 'Bonus level' : `Level ${story.indexOf(frame.id) + 1} of ${story.length}`}`,
    colour: picture.colour,
    body: [],
    guide: [],
    picture,
    vitals: vitalsOf(game, frame.id, level, picture),
    lacksBagAndMap: true,
  };
  if (picture.phase === 'story') return scene;
  if (picture.phase === 'won') return { ...scene, body: resultLines(game, frame.id, level) };
  if (picture.phase === 'paused') {
    const paused = { icon: '⏸️', text: '**Paused.** Your clicks so far still count after a restart.' };
    return { ...scene, body: [paused, ...tallies(game)] };
  }
  const isOpening = !state.toll.clicks && intro.length > 0;
  return {
    ...scene,
    opening: isOpening ? { title, subtitle, lines: linesOf(game, intro) } : undefined,
    pictureAsText: emojiGrid(campaign, level, picture),
    guide: [...playingLines(game, level, frame, picture), { text: LEGEND, tone: 'aside' }],
  };
}
