import { describe, expect, test } from 'vitest';
import { commandList } from '../../src/playground/discord/rules/commands.ts';
import { messageFaults } from '../../src/playground/discord/rules/message.ts';
import { modalBody } from '../../src/playground/discord/rules/modal.ts';
import { hasOpenApi, openApiFaults } from '../support/openapi.ts';
import { button, COMMANDS, field, gallery, modal, row, screen, text, times } from './setup.ts';

const long = (length: number) => 'x'.repeat(length);
const box = (...components: object[]) => ({ type: 17, components });
const section = (accessory: object | undefined, ...components: object[]) => ({
  type: 9,
  components,
  accessory,
});
const choice = (value: string | number) => ({ label: 'Pick', value: String(value) });
const select = (extra: object = {}) => ({ type: 3, custom_id: 'pick', options: [choice('a')], ...extra });
const withButton = (change: object) => screen(row({ ...button('a'), ...change }));
const buttons = (count: number) => times(count, (index) => button(`b${index}`));

const FULL_SCREEN = screen(
  box(
    gallery('attachment://scene.png'),
    section(
      { type: 11, media: { url: 'attachment://scene.png' }, description: long(1024) },
      text(long(3971)),
    ),
    row(...buttons(4), { type: 2, style: 5, url: 'https://example.com', emoji: { name: '⚔️' } }),
    row(select({ options: times(25, choice), placeholder: long(150) })),
    ...times(27, () => text('x')),
  ),
);

describe('messages', () => {
  test('a screen at the limits is accepted', () => {
    expect(messageFaults(FULL_SCREEN, ['scene.png'])).toEqual([]);
    expect(messageFaults(screen(text(long(2000)), text(long(2000))))).toEqual([]);
    expect(
      messageFaults(withButton({ label: long(80), custom_id: long(100), emoji: { name: '🗡' } })),
    ).toEqual([]);
    expect(messageFaults({}, ['save.txt'])).toEqual([]);
  });

  test.each<[string, unknown, string]>([
    ['41 nested components', screen(box(...times(40, () => text('x')))), '41 components'],
    ['4001 characters', screen(text(long(2000)), box(text(long(2001)))), '4001 characters'],
    ['a blank text', screen(text(' ')), 'blank'],
    ['a repeated custom_id', screen(row(button('a')), section(button('a'), text('x'))), '"a" is repeated'],
    ['a repeated id', screen(row({ ...button('a'), id: 4 }, { ...button('b'), id: 4 })), 'id 4 is repeated'],
    ['a long custom_id', withButton({ custom_id: long(101) }), 'custom_id: Too big'],
    ['a long label', withButton({ label: long(81) }), 'label: Too big'],
    ['a bare button', withButton({ label: undefined }), 'label or an emoji'],
    ['a symbol as emoji', withButton({ emoji: { name: '→' } }), 'Invalid emoji'],
    ['a link with a custom_id', withButton({ style: 5, url: 'https://example.com' }), 'custom_id'],
    ['a misspelt key', withButton({ customId: 'a' }), 'customId'],
    ['six buttons', screen(row(...buttons(6))), 'Too big'],
    ['an empty row', screen(row()), 'Too small'],
    ['a select beside a button', screen(row(select(), button('a'))), 'alone'],
    ['26 options', screen(row(select({ options: times(26, choice) }))), 'options: Too big'],
    ['a repeated option', screen(row(select({ options: [choice('a'), choice('a')] }))), 'repeated'],
    ['min above max', screen(row(select({ min_values: 2 }))), 'above max_values'],
    ['more picks than options', screen(row(select({ max_values: 2 }))), 'option count'],
    ['nested containers', screen(box(box(text('x')))), 'components.0.components.0.type'],
    ['a section with no accessory', screen(section(undefined, text('x'))), 'accessory'],
    ['a section of four texts', screen(section(button('a'), ...times(4, () => text('x')))), 'Too big'],
    ['a dangling attachment', screen(gallery('attachment://gone.png')), 'not found'],
    ['a file by URL', screen({ type: 13, file: { url: 'https://example.com/a' } } as never), 'attachment://'],
    ['V2 with content', { ...screen(text('x')), content: 'x' }, 'content: Cannot'],
    ['V2 with embeds', { ...screen(text('x')), embeds: [{ title: 'x' }] }, 'embeds: Cannot'],
    ['V2 parts without the flag', { components: [text('x')] }, 'Only action rows'],
    ['six legacy rows', { components: buttons(6).map((each) => row(each)) }, '6 rows'],
    ['long content', { content: long(2001) }, 'content: Too big'],
    ['long embeds', { embeds: times(2, () => ({ description: long(3001) })) }, '6000'],
    ['nothing', screen(), 'empty'],
    ['an illegal flag', { content: 'x', flags: 2 }, 'flags'],
    [
      'conflicting mentions',
      { content: 'x', allowed_mentions: { parse: ['users'], users: ['1'] } },
      'exclusive',
    ],
  ])('%s is refused', (_name, body, reason) => {
    expect(messageFaults(body).join('\n')).toContain(reason);
  });

  test('a reference to a name that Discord would change dangles', () => {
    expect(messageFaults(screen(gallery('attachment://a b.png')), ['a b.png'])).toHaveLength(1);
  });
});

test.each<[string, unknown, string]>([
  ['six components', modal(...times(6, (index) => field(`f${index}`))), 'Too big'],
  ['a long title', { ...modal(field('a')), title: long(46) }, 'title'],
  ['a long label', modal({ ...field('a'), label: long(46) }), 'label'],
  ['a long placeholder', modal(field('a', { placeholder: long(101) })), 'placeholder'],
  ['a disabled input', modal(field('a', { disabled: true })), 'disabled'],
  ['a repeated id', modal(field('a'), field('a')), 'repeated'],
  ['min above max', modal(field('a', { min_length: 3, max_length: 2 })), 'above max_length'],
])('a modal with %s is refused', (_name, body, reason) => {
  expect(modalBody.safeParse(body).error?.message).toContain(reason);
});

const command = (change: object = {}) => ({ name: 'play', description: 'Play', ...change });
const option = (name: string, change: object = {}) => ({ type: 3, name, description: 'Option', ...change });
const withOptions = (...options: object[]) => [command({ options })];
const choices = (count: number, value: unknown) => ({
  choices: times(count, () => ({ name: long(100), value })),
});

test.each<[string, unknown, string]>([
  ['a capital', [command({ name: 'Play' })], 'lower case'],
  ['a space', [command({ name: 'play now' })], 'letters'],
  ['no description', [command({ description: undefined })], 'description'],
  ['a repeated name', [command(), command()], 'repeated'],
  ['101 entries', times(101, (index) => command({ name: `c${index}` })), 'More than 100'],
  ['an unknown locale', [command({ name_localizations: { xx: 'play' } })], 'xx'],
  ['a repeated option', withOptions(option('a'), option('a')), 'repeated'],
  ['required after optional', withOptions(option('a'), option('b', { required: true })), 'before optional'],
  [
    'autocomplete and choices',
    withOptions(option('a', { ...choices(1, 'x'), autocomplete: true })),
    'exclusive',
  ],
  ['26 choices', withOptions(option('a', choices(26, 'x'))), 'Too big'],
  ['a long choice value', withOptions(option('a', choices(1, long(101)))), 'Too big'],
  ['a choice of the wrong type', withOptions(option('a', choices(1, 5))), "option's type"],
  ['a subcommand beside an option', withOptions(option('a'), option('b', { type: 1 })), 'beside'],
  ['over 8000 characters', withOptions(...times(2, (n) => option(`o${n}`, choices(25, long(100))))), '8000'],
])('a command list with %s is refused', (_name, body, reason) => {
  expect(commandList.safeParse(body).error?.message).toContain(reason);
});

describe.skipIf(!hasOpenApi)("Discord's OpenAPI file", () => {
  const callback = '/interactions/1/token/callback';
  const tooLong = withButton({ label: long(81) });
  const suggest = (count: number) => ({ type: 8, data: choices(count, 'x') });

  test.each<[string, string, unknown, unknown]>([
    ['POST', callback, { type: 4, data: FULL_SCREEN }, { type: 4, data: tooLong }],
    ['POST', callback, { type: 7, data: FULL_SCREEN }, { type: 99 }],
    ['POST', callback, suggest(25), suggest(26)],
    ['POST', callback, { type: 9, data: modal(field('a')) }, { type: 9, data: modal(field(long(101))) }],
    ['PATCH', '/webhooks/1/token/messages/@original', FULL_SCREEN, tooLong],
    ['POST', '/webhooks/1/token', FULL_SCREEN, tooLong],
    ['PATCH', '/channels/1/messages/2', FULL_SCREEN, tooLong],
    ['PUT', '/applications/1/commands', [...COMMANDS, command({ default_member_permissions: '0' })], [{}]],
  ])('tells good from bad on %s %s', (method, path, good, bad) => {
    expect(openApiFaults({ method, path, body: good })).toEqual([]);
    expect(openApiFaults({ method, path, body: bad })).not.toEqual([]);
  });
});
