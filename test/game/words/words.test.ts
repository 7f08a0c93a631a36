import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isSameAnswer } from '../../../src/game/words/answers.ts';
import { completions } from '../../../src/game/words/completions.ts';
import { interpret } from '../../../src/game/words/interpret.ts';
import { hellsGate } from '../../support/campaigns.ts';
import { Table } from '../../support/game.ts';

const { choices } = new Table(hellsGate).view;

function idOf(text: string): string | undefined {
  const meaning = interpret(choices, text);
  return 'input' in meaning && meaning.input.type === 'choose' ? meaning.input.id : undefined;
}

test.each([
  'FORWARD',
  '  go   forward. ',
  'move forward!',
  'f',
  'N',
  '“forward”',
  'ｆｏｒｗａｒｄ',
  'fórward',
  'go north\r\n',
])('%j goes forward', (text) => expect(idOf(text)).toBe('go:forward'));

test.each([
  ['pick up the teaspoon', 'take royal teaspoon'],
  ['get teaspoon', 'take royal teaspoon'],
  ['take', 'take royal teaspoon'],
  ['x letters', 'examine letters'],
  ['look at the chalk', 'read chalk'],
])('%j means %j', (text, clean) => {
  expect(idOf(text)).toBeDefined();
  expect(idOf(text)).toBe(idOf(clean));
});

test.each([
  ['i', 'bag'],
  ['INV', 'bag'],
  ['x', 'look'],
  ['look around', 'look'],
  ['?', 'help'],
  ['hint', 'hint'],
  ['map', 'map'],
  ['/save', 'save'],
])('%j asks for %s', (text, shortcut) => expect(interpret(choices, text)).toEqual({ shortcut }));

test('a slot may follow save', () => {
  expect(interpret(choices, 'Save slot 2')).toEqual({ shortcut: 'save', slot: 2 });
});

test.each([
  ['forwrd', 'Did you mean **Forward**?'],
  ['teaspoon', 'Did you mean **Take Royal teaspoon**?'],
  ['xyzzy', 'Command not recognized…'],
  ['!!!', 'Command not recognized…'],
  ['f'.repeat(201), '200 characters'],
])('%j is refused', (text, reason) => {
  expect(interpret(choices, text)).toMatchObject({ refusal: { reason: expect.stringContaining(reason) } });
});

test('an ambiguous command names what it could mean', () => {
  const table = new Table(hellsGate);
  table.state.floors[hellsGate.about.start] = { sword: 1, gun: 1 };
  expect(table.attempt('take')).toBe('Which one: **Take Sword** or **Take Gun**?');
});

test('the first completion is what the text already means', () => {
  expect(completions(choices, 'f')[0]).toBe('Forward');
  expect(completions(choices, 'i')[0]).toBe('i');
  expect(completions(choices, 'tea')).toEqual(['Take Royal teaspoon']);
  expect(completions(choices, '')).not.toContain('Left');
});

test.each([
  ['candle', 'The Candles!'],
  ['24', 'twenty-four'],
  ['seven', '7'],
  ['112', 'one hundred and twelve'],
  ['tooth', 'is it teeth?'],
  ['bookmark', 'a book mark'],
  ['cafe', 'Café'],
  ['garlic', 'my answer is "garlic", I think'],
  ['guess', 'I guess it’s a guess'],
  ['answer key', 'the answer key'],
  ['6', 'half a dozen'],
  ['24', 'four and twenty'],
  ['24', '24.0'],
  ['1000', '1,000'],
  ['1984', 'nineteen eighty-four'],
  ['2.5', 'two point five'],
  ['3:15', '3.15'],
  ['1 2 3', '123'],
])('%j is answered by %j', (right, given) => expect(isSameAnswer(right, given)).toBe(true));

test.each([
  ['candle', 'candlestick'],
  ['24', '20'],
  ['moon', 'sun moon'],
  ['moon', 'I don’t think it’s the moon'],
  ['moon', 'no, moon'],
  ['moon', 'maybe sun, maybe moon'],
  ['24', '2, 4'],
  ['24', '20 4'],
  ['24', '-24'],
  ['24', '24 25'],
  ['124', '12.4'],
  ['2.4', '24'],
])('%j is not answered by %j', (right, given) => expect(isSameAnswer(right, given)).toBe(false));

test('any text at all means a listed choice, a shortcut or a refusal', () => {
  const ids = [undefined, ...choices.map(({ id }) => id)];
  fc.assert(
    fc.property(fc.string({ unit: 'binary', maxLength: 250 }), (text) => ids.includes(idOf(text))),
    { seed: 1, numRuns: 300 },
  );
});

test('a number may be followed by what the riddle counts, but not by a second thought', () => {
  const riddle = 'Of 25 spoons, or a thousand, how many are not here?';
  const answers = ['24 spoons', '24 forks', '24 or 25', '24 thousand', '24 not'];
  expect(answers.filter((given) => isSameAnswer('24', given, riddle))).toEqual(['24 spoons']);
});

test.each(['forward, t', 'take all', 'take it', 'no', 'y'])('Enter leaves %j as it was typed', (text) => {
  const labels = ['Forward tunnel', 'Take alloy', 'Take item', 'Nobody', 'Yell'];
  const lookalikes = labels.map((label) => ({ id: label, label, group: 'here' }));
  expect(completions(lookalikes, text)[0]).toBe(text);
});
