import { floorOf, needsNewSlot } from '../inventory/items.ts';
import { type Choice, partsOf, type Refusal } from '../kernel/choice.ts';
import type { Game } from '../kernel/state.ts';
import { barePhraseOf, looseMatch, withUsualVerb } from './loose.ts';
import { withDigits, withSignsSpelt } from './numbers.ts';

/** One command that stands for several, each given as its choice's label. */
export type Expansion = { commands: string[] } | { refusal: Refusal };

export const EVERYTHING = /^(take|drop|sell) (?:all|everything|it all|them all|all items|both)$/;

/** "buy 2 loaves", "sell all pelts", "3 north", and "kick x2" or "kick 2 times". */
const COUNTED = [
  /^(?<verb>\S+) (?<count>[1-9]\d*|all)x?(?: of)?(?: my)? (?<noun>(?!times$).+)$/,
  /^(?<count>[1-9]\d*)x? ?(?<verb>\D+)$/,
  /^(?<verb>\D+?) (?:x ?)?(?<count>[1-9]\d*)(?: times|x)?$/,
];

/** Elsewhere, as in "room 7", a number says which, not how often. */
function isCountable({ id, group }: Choice): boolean {
  return group === 'pad' || /^(?:take|drop|buy|sell|drink|move):/.test(id);
}

/** More than a line can play, so that the line says where it stopped. */
const MOST_REPEATS = 99;

function everything(game: Game, choices: Choice[], verb: string): Expansion {
  if (verb === 'sell') return { refusal: { reason: 'Name what to sell, as in **sell all** and its name.' } };
  const offered = choices.filter(({ id }) => partsOf(id)[0] === verb);
  const wanted = verb === 'drop' ? offered.filter(({ barred }) => !barred) : offered;
  if (wanted.length === 0) return { refusal: { reason: `There is nothing that you can ${verb} now.` } };
  // What needs no room goes first, so that a full bag does not stop the line short of it.
  const needsRoom = ({ id }: Choice): number => Number(needsNewSlot(game, partsOf(id)[1]));
  return { commands: wanted.sort((a, b) => needsRoom(a) - needsRoom(b)).map(({ label }) => label) };
}

function repeated({ state }: Game, { id, label }: Choice, count: string): Expansion | undefined {
  const [verb, object] = partsOf(id);
  const pile = (verb === 'take' ? floorOf(state) : state.hero.items)[object];
  if (verb === 'take' || verb === 'drop') {
    if (count === 'all' || Number(count) === pile) return { commands: [label] };
    return { refusal: { reason: `**${label}** moves all that there is of it, which is ${pile}.` } };
  }
  if (count === 'all' && verb !== 'sell') return undefined;
  const times = count === 'all' ? (pile ?? 1) : Number(count);
  return { commands: Array(Math.min(times, MOST_REPEATS)).fill(label) };
}

/** Reads "take all", and a command with a count. */
export function expand(game: Game, choices: Choice[], text: string): Expansion | undefined {
  const phrase = barePhraseOf(withSignsSpelt(text));
  const [, sweepingVerb] = withUsualVerb(phrase).match(EVERYTHING) ?? [];
  if (sweepingVerb) return everything(game, choices, sweepingVerb);

  const inDigits = withDigits(phrase.replace(/ twice$/, ' 2'));
  const { verb, noun, count } = COUNTED.map((form) => inDigits.match(form)).find(Boolean)?.groups ?? {};
  const match =
    count && looseMatch(choices.filter(isCountable), [verb, noun].filter(Boolean).join(' '), text);
  if (!match) return undefined;
  if ('refusal' in match) return match;
  const choice = choices.find(({ id }) => id === match.input.id);
  return choice && repeated(game, choice, count);
}
