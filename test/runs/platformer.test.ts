import { expect, test } from 'vitest';
import { readCampaignFolder } from '../../src/app/campaign-files.ts';
import { start } from '../../src/game/engine.ts';
import { walkthrough } from '../../src/game/solve/walkthrough.ts';
import { startWorld } from '../support/world.ts';

const hop = readCampaignFolder('test/fixtures/hop');

test('levels are won on the pad, with no bag or map on offer', async () => {
  const world = await startWorld({ campaigns: [hop] });
  const ada = world.join('Ada');
  await ada.command('play');
  expect(ada.labels).toEqual(['Start Game', 'Saves', 'Type', 'Help']);
  expect(await ada.command('inventory')).toContain('There is no bag');

  for (const { choice, text, typed } of walkthrough(hop, start(hop, 1)) ?? []) {
    if (text || choice.group === 'list') await ada.do(typed);
    else await ada.press((choice.isIconOnly && choice.icon) || choice.label);
  }

  expect(ada.text).toContain('The End');
  expect(world.requests.filter(({ status }) => status >= 400)).toEqual([]);
  expect(world.logs).toEqual([]);
});

test('Restart level asks before it drops anything', async () => {
  const world = await startWorld({ campaigns: [hop] });
  const ada = world.join('Ada');
  await ada.command('play');
  for (const label of ['Start Game', '⏩', '⏸️', 'Restart level']) await ada.press(label);
  expect(ada.text).toContain('Restart this level?');
  await ada.press('No, keep playing');
  for (const typed of ['pause', 'restart', 'yes']) await ada.do(typed);
  expect(ada.text).not.toContain('Restart this level?');
  expect(ada.text).toContain('Clicks **1**');
});
