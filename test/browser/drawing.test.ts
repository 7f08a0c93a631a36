import { Client, type CommandInteraction, MessageFlags, Routes } from 'discord.js';
import { Hono } from 'hono';
import { expect, onTestFinished, test } from 'vitest';
import { startPlayground } from '../../src/playground/server/playground.ts';
import { expectAccessible, openTab, textOf } from './browser.ts';

const option = (type: number, name: string, options?: object[]) => ({
  type,
  name,
  description: name,
  options,
});
const text = (content: string) => ({ type: 10, content });

const COMMAND = option(1, 'party', [
  option(1, 'form', [option(3, 'name'), option(4, 'size'), option(5, 'open')]),
  option(1, 'ride', [{ ...option(3, 'to'), autocomplete: true }]),
]);
const TOWNS = [
  { name: 'Long Wharf', value: 'wharf' },
  { name: 'Long Lane', value: 'lane' },
];
const MARKDOWN =
  '# One\n## Two\n-# small\n> quoted\n- a\n- b\n3. c\n\\*kept\\* [bad](javascript:alert(1)) <b>raw</b>';

function answer(interaction: CommandInteraction) {
  const arrow = { type: 2, style: 2, custom_id: 'arrow', emoji: { name: '⬅️' } };
  const choices = ['a', 'b', 'c'].map((value) => ({ value, label: `Pick ${value}` }));
  const values = interaction.isChatInputCommand() && interaction.options.data[0]?.options;
  return interaction.reply({
    flags: MessageFlags.IsComponentsV2,
    files: [{ name: 'tale.txt', attachment: Buffer.from('Once') }],
    components: [
      text(JSON.stringify(values ? values.map(({ value }) => value) : [])),
      { type: 9, components: [text(MARKDOWN)], accessory: arrow },
      { type: 13, file: { url: 'attachment://tale.txt' } },
      { type: 1, components: [{ type: 3, custom_id: 'many', max_values: 2, options: choices }] },
    ],
  });
}

test('the page is a client of any bot', async (context) => {
  const tab = await openTab(context);
  const { page } = tab;
  const discord = await startPlayground({
    host: '127.0.0.1',
    port: 0,
    pageFolder: 'dist/page',
    shortcuts: { start: 'party form', plainText: 'party form' },
    routes: new Hono(),
  });
  const bot = new Client({ intents: [], rest: { api: discord.apiUrl } });
  onTestFinished(() => bot.destroy().then(() => discord.close()));
  const clicks: unknown[] = [];
  bot.on('interactionCreate', async (interaction) => {
    if (interaction.isAutocomplete()) {
      const typed = interaction.options.getFocused().toLowerCase();
      await interaction.respond(TOWNS.filter(({ name }) => name.toLowerCase().includes(typed)));
    }
    if (interaction.isCommand()) await answer(interaction);
    if (!interaction.isMessageComponent()) return;
    clicks.push(interaction.isStringSelectMenu() ? interaction.values : interaction.customId);
    await interaction.reply({ content: 'Heard', flags: MessageFlags.Ephemeral });
  });
  await bot.login(discord.botToken);
  await bot.rest.put(Routes.applicationCommands(discord.applicationId), { body: [COMMAND] });
  await page.goto(discord.origin);

  await tab.box.fill('/par');
  await page.getByRole('option', { name: '/party form' }).waitFor();
  await tab.type('/party form size:many');
  await textOf(page.getByRole('alert')).toContain('"size" must be of type Integer');
  // A suggestion is taken only where it is the one meant.
  await tab.type('/party ride to:Long Wh');
  await textOf(tab.last).toContain('["wharf"]');
  await tab.type('/party ride to:Long');
  await textOf(tab.last).toContain('["Long"]');
  await tab.type('/party form the bold size:8 open:True');
  await textOf(tab.last).toContain('["the bold",8,true]');

  const blocks = await tab.last
    .locator('.section .markdown > *')
    .evaluateAll((all) => all.map((one) => one.tagName));
  expect(blocks).toEqual(['H2', 'H3', 'P', 'BLOCKQUOTE', 'UL', 'OL', 'P']);
  await textOf(tab.last).toContain('*kept* bad <b>raw</b>');
  expect(await tab.last.getByRole('link').allInnerTexts()).toEqual(['📄 Download tale.txt']);
  const [download] = await Promise.all([page.waitForEvent('download'), tab.last.getByRole('link').click()]);
  expect(download.suggestedFilename()).toBe('tale.txt');
  await expectAccessible(tab);

  await tab.keys('a');
  await tab.press('Make a selection');
  await tab.keys('Enter', 'ArrowDown', 'ArrowDown', 'Enter', 'ArrowDown', 'Enter');
  expect(clicks).toEqual(['arrow', ['a', 'c']]);
});
