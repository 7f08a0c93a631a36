import { z } from 'zod';
import { entry } from '../../campaign/schema/campaign.ts';
import { drink } from '../../kernel/bag.ts';
import { type Choice, partsOf } from '../../kernel/choice.ts';
import type { GameEvent } from '../../kernel/events.ts';
import { closeFrame } from '../../kernel/frames.ts';
import type { Cue, Mode, Scene, Turn } from '../../kernel/mode.ts';
import { say } from '../../kernel/prose.ts';
import { addressSchema, type Game } from '../../kernel/state.ts';
import { foeStrikes, heroStrikes } from './blows.ts';
import { reload } from './magazine.ts';
import { battleChoices, battleGuide } from './options.ts';
import { battlePicture } from './picture.ts';

/** The id is the monster's. Its wounds are kept rather than its health, which belongs to the content. */
const frameSchema = addressSchema.extend({ wounds: z.int().min(0) });
export type BattleFrame = z.output<typeof frameSchema>;

const OUTRIGHT: Choice = { id: 'attack', label: 'Attack', group: 'melee', emphasis: 'danger' };

export function foeHealth({ campaign }: Game, frame: BattleFrame): number {
  return Math.max(0, entry(campaign, 'monsters', frame.id).health - frame.wounds);
}

function win(turn: Turn, frame: BattleFrame): void {
  say(turn, { icon: '🏆', text: entry(turn.campaign, 'monsters', frame.id).falls });
  closeFrame(turn, 'won');
}

export const battleMode: Mode<BattleFrame> = {
  frameSchema,

  create: (_game, id) => ({ mode: 'battle', id, wounds: 0 }),

  enter(turn: Turn, frame: BattleFrame, cue?: Cue): void {
    // The player has just pressed Attack, and in a story that is all it takes.
    if (cue === 'charged' && turn.state.style === 'story') win(turn, frame);
  },

  choices: (game) => (game.state.style === 'story' ? [OUTRIGHT] : battleChoices(game)),

  play(turn: Turn, frame: BattleFrame, choiceId: string): undefined {
    const monster = entry(turn.campaign, 'monsters', frame.id);
    const { hero } = turn.state;
    const [verb, object] = partsOf(choiceId);
    if (verb === 'move') frame.wounds += heroStrikes(turn, object, monster);
    else if (verb === 'drink') drink(turn, object);
    else if (verb === 'reload') reload(turn, object);
    else frame.wounds = monster.health;

    if (hero.health > 0 && foeHealth(turn, frame) > 0) foeStrikes(turn, monster);
    if (hero.health === 0) closeFrame(turn, 'lost');
    else if (foeHealth(turn, frame) === 0) win(turn, frame);
  },

  scene(game: Game, frame: BattleFrame, beneath: Scene, events: GameEvent[]): Scene {
    const monster = entry(game.campaign, 'monsters', frame.id);
    return {
      ...beneath,
      opening: undefined,
      colour: '#d93a2b',
      body: [{ text: `**${monster.name}.** ${monster.text}` }],
      guide: game.state.style === 'story' ? [] : battleGuide(game, monster),
      foe: { name: monster.name, value: foeHealth(game, frame), max: monster.health },
      picture: battlePicture(game, monster, foeHealth(game, frame), beneath.picture, events),
    };
  },

  isTimed: () => true,

  fits: (campaign, frame) => frame.id in campaign.monsters,
};
