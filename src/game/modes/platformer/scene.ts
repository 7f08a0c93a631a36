import { entry } from '../../kernel/campaign.ts';
import type { GameEvent, Line } from '../../kernel/events.ts';
import type { Scene } from '../../kernel/mode.ts';
import { linesOf } from '../../kernel/prose.ts';
import type { Game } from '../../kernel/state.ts';
import type { LevelFrame } from './frame.ts';
import { levelGuide, reminders } from './guide.ts';
import { emojiGrid } from './looks.ts';
import { choiceToConfirm, isRestart } from './menu.ts';
import { levelPicture } from './picture.ts';
import type { PlatformerPicture } from './picture-data.ts';
import { clicksIn, hasWonLevel, isAtPar, recordOf, storyOf, unwonBonuses } from './records.ts';
import type { Level } from './schema.ts';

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

function resultLines(game: Game, id: string, { par, secret }: Level): Line[] {
  const { latest = 0, hasSecret } = recordOf(game.state, id);
  const verdict = latest <= par ? 'That is par!' : `Par is ${par}.`;
  const found = hasSecret ? 'You have its secret.' : 'Its secret is still hidden.';
  return [
    { icon: '🏁', text: `**Level won** in **${latest}** ${latest === 1 ? 'click' : 'clicks'}. ${verdict}` },
    ...(secret ? [{ icon: '💎', text: found }] : []),
    ...tallies(game),
  ];
}

function pauseLines(game: Game, level: Level, frame: LevelFrame): Line[] {
  const asked = choiceToConfirm(game, frame);
  if (!asked) return [{ icon: '⏸️', text: '**Paused.**' }, ...tallies(game), ...reminders(level, frame)];
  const text = isRestart(frame, asked.id)
    ? '**Restart this level?** You lose your place and what you have gathered. Your clicks still count.'
    : '**Leave this level?** You lose your place and what you have gathered in it.';
  return [
    {
      icon: '❓',
      text: `${text}${recordOf(game.state, frame.id).hasSecret ? ' The secret stays yours.' : ''}`,
    },
  ];
}

function vitalsOf({ state }: Game, id: string, { hud, phase }: PlatformerPicture): string {
  return [
    `${'❤️'.repeat(hud.lives)}${'🖤'.repeat(hud.maxLives - hud.lives)}`,
    hud.of > 0 && `${hud.pointName} **${hud.points}/${hud.of}**`,
    (phase === 'playing' || phase === 'paused') && `Clicks **${clicksIn(state, id)}** · Par ${hud.par}`,
  ]
    .filter(Boolean)
    .join(' · ');
}

export function levelScene(game: Game, frame: LevelFrame, _beneath: Scene, events: GameEvent[]): Scene {
  const { campaign, state } = game;
  const { title, subtitle, intro } = campaign.about;
  const level = entry(campaign, 'levels', frame.id);
  const picture = levelPicture(game, frame);
  const story = storyOf(campaign);
  const scene: Scene = {
    title: level.name,
    place: `${title} · ${level.bonus ? 'Bonus level' : `Level ${story.indexOf(frame.id) + 1} of ${story.length}`}`,
    colour: picture.colour,
    body: [],
    guide: [],
    picture,
    vitals: vitalsOf(game, frame.id, picture),
    lacksBagAndMap: true,
  };
  if (picture.phase === 'story') return scene;
  if (picture.phase === 'won') return { ...scene, body: resultLines(game, frame.id, level) };
  if (picture.phase === 'paused') return { ...scene, body: pauseLines(game, level, frame) };
  const isOpening = !state.attemptCosts.clicks && intro.length > 0;
  return {
    ...scene,
    opening: isOpening ? { title, subtitle, lines: linesOf(game, intro) } : undefined,
    pictureAsText: emojiGrid(campaign, level, picture),
    guide: levelGuide(game, frame, picture, events),
  };
}
