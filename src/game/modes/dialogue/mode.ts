import { entry } from '../../campaign/schema/campaign.ts';
import type { DialogueOption } from '../../campaign/schema/dialogues.ts';
import { type Choice, partsOf, type Refusal } from '../../kernel/choice.ts';
import { holds } from '../../kernel/conditions.ts';
import { applyEffects } from '../../kernel/effects.ts';
import { firstTime } from '../../kernel/flags.ts';
import { closeFrame } from '../../kernel/frames.ts';
import type { Mode, Scene, Turn } from '../../kernel/mode.ts';
import { linesOf, narrate } from '../../kernel/prose.ts';
import { addressSchema, type Frame, type Game } from '../../kernel/state.ts';

export const dialogueMode: Mode = {
  frameSchema: addressSchema,

  create: (_game, id) => ({ mode: 'dialogue', id }),

  choices({ campaign, state }: Game, frame: Frame): Choice[] {
    const { options, timed } = entry(campaign, 'dialogues', frame.id);
    return Object.entries(options)
      .filter(([, option]) => holds(state, option.when))
      .map(([id, { label, refuse }]) => ({
        id: `say:${id}`,
        label,
        group: 'replies',
        // With a clock running, the way on should be plain at a glance.
        emphasis: timed && !refuse ? 'danger' : undefined,
      }));
  },

  play(turn: Turn, frame: Frame, choiceId: string): Refusal | undefined {
    const [, optionId] = partsOf(choiceId);
    const option = entry(turn.campaign, 'dialogues', frame.id).options[optionId] as DialogueOption;
    if (option.refuse) return { reason: option.refuse };
    narrate(turn, option.say);
    if (option.first.length > 0 && firstTime(turn.state, `chose:${frame.id}/${optionId}`)) {
      applyEffects(turn, option.first);
    }
    if (option.next) {
      frame.id = option.next;
      turn.events.push({ type: 'sceneChange' });
    } else {
      closeFrame(turn, 'left');
    }
    return undefined;
  },

  scene(game: Game, frame: Frame, beneath: Scene): Scene {
    const { title, text } = entry(game.campaign, 'dialogues', frame.id);
    return {
      ...beneath,
      title: title ?? beneath.title,
      opening: undefined,
      body: linesOf(game, text),
      guide: [],
    };
  },

  isTimed: ({ campaign }, frame) => entry(campaign, 'dialogues', frame.id).timed,

  fits: (campaign, frame) => frame.id in campaign.dialogues,
};
