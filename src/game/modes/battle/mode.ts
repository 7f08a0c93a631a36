import { sections } from '../../combat/schema.ts';
import { playBagChoice } from '../../inventory/choices.ts';
import { loadBeforeFight, reload } from '../../inventory/items.ts';
import { entry } from '../../kernel/campaign.ts';
import type { Reach } from '../../kernel/checks.ts';
import { type Choice, partsOf } from '../../kernel/choice.ts';
import type { GameEvent } from '../../kernel/events.ts';
import { closeFrame, type Mode, type OpenReason, type Scene, type Turn } from '../../kernel/mode.ts';
import type { Game } from '../../kernel/state.ts';
import { endRound, foeActs, getsAway, heroActs, takeSpoils } from './blows.ts';
import { checkBattles } from './checks.ts';
import { battleChoices } from './choices.ts';
import { type BattleFrame, foeHealth, frameSchema, monsterOf } from './frame.ts';
import { battleGuide } from './guide.ts';
import { battlePicture } from './picture.ts';
import { fight, onlyAttack } from './solver.ts';

const OUTRIGHT: Choice = { id: 'attack', label: 'Attack', group: 'melee', emphasis: 'danger' };

function win(turn: Turn, frame: BattleFrame): void {
  takeSpoils(turn, frame);
  closeFrame(turn, 'won');
}

function play(turn: Turn, frame: BattleFrame, choiceId: string): undefined {
  const { hero } = turn.state;
  const [verb, object] = partsOf(choiceId);
  const move = verb === 'move' ? entry(turn.campaign, 'moves', object) : undefined;
  if (move?.flees && getsAway(turn, frame, object)) return void closeFrame(turn, 'left');

  const tookEffect = move && !move.flees && heroActs(turn, frame, object);
  if (verb === 'drink' || verb === 'wield') playBagChoice(turn, choiceId);
  if (verb === 'reload') reload(turn, object);
  if (choiceId === OUTRIGHT.id) frame.wounds = monsterOf(turn, frame).health;

  const isOn = (): boolean => hero.health > 0 && foeHealth(turn, frame) > 0;
  if (isOn() && !(tookEffect && move.dazes)) foeActs(turn, frame, move);
  if (isOn()) endRound(turn, frame);
  if (hero.health === 0) closeFrame(turn, 'lost');
  else if (!isOn()) win(turn, frame);
}

export const battleMode: Mode<BattleFrame> = {
  sections,
  check: checkBattles,
  reach(reach: Reach): void {
    for (const { drops } of reach.entries('monsters')) reach.add({ items: Object.keys(drops) });
  },
  mustReach: ['monsters'],
  solver: (game, open, { onlyAttacks }) => (onlyAttacks ? onlyAttack : fight)(game, open)?.id,
  frameSchema,

  create({ campaign }: Game, id: string, reason?: OpenReason): BattleFrame {
    const [intent] = Object.keys(entry(campaign, 'monsters', id).acts);
    return {
      mode: 'battle',
      id,
      wounds: 0,
      ...(intent && { intent }),
      ...((reason === 'cornered' || reason === 'charged') && { isCornered: true }),
    };
  },

  enter(turn: Turn, frame: BattleFrame, reason?: OpenReason): void {
    loadBeforeFight(turn);
    // The player has just pressed Attack, and in a story that is all it takes.
    if (reason === 'charged' && turn.state.style === 'story') win(turn, frame);
  },

  choices: (game, frame) => (game.state.style === 'story' ? [OUTRIGHT] : battleChoices(game, frame)),

  play,

  scene(game: Game, frame: BattleFrame, beneath: Scene, events: GameEvent[]): Scene {
    const monster = monsterOf(game, frame);
    return {
      ...beneath,
      opening: undefined,
      colour: '#d93a2b',
      body: [{ text: `**${monster.name}.** ${monster.text}` }],
      guide: game.state.style === 'story' ? [] : battleGuide(game, frame, events),
      foe: { name: monster.name, value: foeHealth(game, frame), max: monster.health },
      picture: battlePicture(game, monster, foeHealth(game, frame), beneath.picture, events),
    };
  },

  isTimed: () => true,

  fits: (campaign, frame) => frame.id in campaign.monsters,
};
