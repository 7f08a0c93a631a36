import { z } from 'zod';
import type { BoardQuery } from '../commands/leaderboard/board-page.ts';
import { PLAY_STYLES } from '../game/kernel/state.ts';
import { PERIODS } from '../runs/calendar.ts';
import type { Run } from '../runs/queries.ts';
import type { Action, StartRequest } from '../runs/request.ts';
import { BOARD_KINDS } from '../sessions/boards.ts';

/** What a control on a run's screen does: an action, or a text box or a list that leads to one. */
export type Control =
  | Exclude<Action, { type: 'type' }>
  | { type: 'box'; choiceId?: string; riddleKey?: string }
  | { type: 'pick'; index: number };

/** A control's whole meaning travels in its id, so that a restart forgets nothing. */
export type Target =
  | { kind: 'run'; runId: string; revision: number; control: Control }
  | ({ kind: 'start' } & StartRequest)
  | { kind: 'privacy'; askerId: string; isConfirmed: boolean }
  | { kind: 'board'; query: BoardQuery; askerId: string };

const SEPARATOR = '|';

function join(...parts: (string | number | boolean | undefined)[]): string {
  return parts.map((part) => (typeof part === 'boolean' ? Number(part) : part)).join(SEPARATOR);
}

function argumentsOf(control: Control): (string | number | boolean | undefined)[] {
  switch (control.type) {
    case 'choose':
      return [control.id];
    case 'pick':
      return [control.index];
    case 'box':
      return control.riddleKey ? [control.choiceId, control.riddleKey] : [control.choiceId];
    case 'switch':
      return [control.to.campaignId, control.to.style, control.to.seed, control.to.private, control.to.party];
    case 'save':
    case 'load':
      return [control.slot, control.confirmed];
    case 'new':
      return [control.style, control.seed, control.confirmed];
    default:
      return [];
  }
}

export function controlId({ id, progress }: Run, control: Control): string {
  return join('run', id, progress.revision, control.type, ...argumentsOf(control));
}

export function startId(request: StartRequest): string {
  return join(
    'start',
    request.campaignId,
    request.style,
    request.seed,
    request.private,
    request.askerId,
    request.party,
  );
}

export function privacyId(askerId: string, isConfirmed: boolean): string {
  return join('privacy', askerId, isConfirmed);
}

/** The label only keeps apart two buttons that lead to the same page. */
export function boardId(
  { campaignId, page, kind, period, day }: BoardQuery,
  askerId: string,
  label: string,
): string {
  return join('board', campaignId, page, askerId, kind, period, day, label.slice(0, 6));
}

const word = z.string().regex(/^[^\p{C}]+$/u);
const integer = z.string().transform(Number).pipe(z.int());
const flag = z.stringbool().optional();
const style = z.enum(PLAY_STYLES).optional();

const control = z.union([
  z.tuple([z.literal('pick'), integer]).transform(([type, index]): Control => ({ type, index })),
  z.tuple([z.literal('choose'), word]).transform(([type, id]): Control => ({ type, id })),
  z
    .tuple([z.literal('box'), word.optional(), word.optional()])
    .transform(([type, choiceId, riddleKey]): Control => ({ type, choiceId, riddleKey })),
  z.tuple([z.literal('switch'), word, style, integer.optional(), flag, flag]).transform(
    ([type, campaignId, style, seed, isPrivate, party]): Control => ({
      type,
      to: { campaignId, style, seed, private: isPrivate, party },
      confirmed: true,
    }),
  ),
  z
    .tuple([z.enum(['look', 'bag', 'map', 'slots', 'help', 'leaderboard', 'join', 'leave', 'share'])])
    .transform(([type]): Control => ({ type })),
  z
    .tuple([z.enum(['save', 'load']), integer, flag])
    .transform(([type, slot, confirmed]): Control => ({ type, slot, confirmed })),
  z
    .tuple([z.literal('new'), style, integer.optional(), flag])
    .transform(([type, style, seed, confirmed]): Control => ({ type, style, seed, confirmed })),
]);

const target = z.union([
  z
    .tuple([z.literal('run'), word, integer], z.unknown())
    .transform(([kind, runId, revision, ...rest]) => ({ kind, runId, revision, control: rest }))
    .pipe(z.object({ kind: z.literal('run'), runId: word, revision: z.int(), control })),
  z
    .tuple([z.literal('privacy'), word, z.stringbool()])
    .transform(([kind, askerId, isConfirmed]): Target => ({ kind, askerId, isConfirmed })),
  z.tuple([z.literal('start'), word, style, integer.optional(), flag, word.optional(), flag]).transform(
    ([kind, campaignId, style, seed, isPrivate, askerId, party]): Target => ({
      kind,
      campaignId,
      style,
      seed,
      private: isPrivate,
      party,
      askerId,
    }),
  ),
  z
    .tuple([
      z.literal('board'),
      word,
      integer,
      word,
      z.enum(BOARD_KINDS),
      z.enum(PERIODS),
      z.iso.date().optional(),
      word,
    ])
    .transform(
      ([, campaignId, page, askerId, kind, period, day]): Target => ({
        kind: 'board',
        askerId,
        query: { campaignId, page, kind, period, day },
      }),
    ),
]);

/** Gives nothing for an id that this bot never made. */
export function readCustomId(customId: string): Target | undefined {
  return target.safeParse(customId.split(SEPARATOR).map((part) => part || undefined)).data as
    | Target
    | undefined;
}
