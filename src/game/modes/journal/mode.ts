import { z } from 'zod';
import { currentGoal } from '../../exploration/progress.ts';
import { entry } from '../../kernel/campaign.ts';
import { type Choice, partsOf } from '../../kernel/choice.ts';
import { flagged } from '../../kernel/conditions.ts';
import type { Line } from '../../kernel/events.ts';
import { closeFrame, type Mode, type Scene, type Turn } from '../../kernel/mode.ts';
import { byId, label, text } from '../../kernel/schema.ts';
import { addressSchema, type Frame, type Game } from '../../kernel/state.ts';

const note = z.strictObject({ title: label, fact: text.optional(), invented: text.optional() });
const sections = { notes: byId(note) };

function notesOf({ campaign, state }: Game): string[] {
  return flagged(state, 'note').filter((id) => id in campaign.notes);
}

function noteLines({ campaign }: Game, id: string): Line[] {
  const { title, fact, invented } = entry(campaign, 'notes', id);
  return [
    { text: title, tone: 'loud' },
    ...(fact ? [{ icon: '📜', text: `**True:** ${fact}` }] : []),
    ...(invented ? [{ icon: '🪶', text: `**Made up:** ${invented}` }] : []),
  ];
}

/** The frame's id is the open note's, at first the newest. Reading costs no turns. */
export const journalMode: Mode = {
  sections,
  mustReach: ['notes'],
  solver: () => 'close',
  frameSchema: addressSchema,

  create: (game) => ({ mode: 'journal', id: notesOf(game).at(-1) ?? '' }),

  choices(game: Game, frame: Frame): Choice[] {
    const notes = notesOf(game);
    const open = notes.indexOf(frame.id);
    const leaf = (label: string, to: number): Choice => ({
      id: `leaf:${to - open}`,
      label,
      group: 'pages',
      barred: notes[to] ? undefined : 'There are no more notes that way.',
    });
    const index = notes.toReversed().map(
      (id): Choice => ({
        id: `read:${id}`,
        label: `Read ${entry(game.campaign, 'notes', id).title}`,
        group: 'list',
      }),
    );
    const close: Choice = {
      id: 'close',
      label: 'Close',
      words: ['back', 'b', 'leave'],
      group: 'pages',
      emphasis: 'main',
    };
    return [...index, leaf('Earlier', open - 1), leaf('Later', open + 1), close].map((choice) => ({
      ...choice,
      isFree: true,
    }));
  },

  play(turn: Turn, frame: Frame, choiceId: string): undefined {
    const [verb, object] = partsOf(choiceId);
    const notes = notesOf(turn);
    if (verb === 'close') closeFrame(turn, 'left');
    else frame.id = verb === 'read' ? object : (notes[notes.indexOf(frame.id) + Number(object)] ?? frame.id);
  },

  scene(game: Game, frame: Frame, beneath: Scene): Scene {
    const goal = currentGoal(game);
    const count = `${notesOf(game).length} of ${Object.keys(game.campaign.notes).length} notes`;
    return {
      title: 'Journal',
      place: `${beneath.place} · ${count}`,
      colour: beneath.colour,
      body: goal ? [{ icon: '🎯', text: `**Next:** ${goal.text}` }] : [],
      guide: frame.id ? noteLines(game, frame.id) : [],
    };
  },

  fits: (campaign, frame) => frame.id === '' || frame.id in campaign.notes,
};

declare module '../../kernel/campaign.ts' {
  interface Campaign extends Parsed<typeof sections> {}
}
