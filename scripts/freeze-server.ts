import type { Campaign } from '../src/game/kernel/campaign.ts';
import {
  frozenServer,
  type ServerWitness,
  type Stage,
  scoreIn,
  turnsToTheEnd,
  wayToTheEnd,
} from '../test/support/frozen.ts';
import { buttonsOf, type Player } from '../test/support/player.ts';

const CAMPAIGN = 'hells-gate';
const SWITCHED_OFF = 'hollow';
const MOVES_BETWEEN_SLOTS = 12;

function found<Value>(value: Value | undefined, player: Player): Value {
  if (value === undefined) throw new Error(`Could not freeze:\n${player.text}`);
  return value;
}

function buttonEndingIn(player: Player, choiceId: string): string {
  return found(
    buttonsOf(player.screen).find(({ custom_id }) => custom_id.endsWith(`|${choiceId}`)),
    player,
  ).custom_id;
}

async function fillSlots({ db }: Stage, campaign: Campaign, player: Player): Promise<string[]> {
  await player.command('play', { campaign: CAMPAIGN });
  const scores: string[] = [];
  let sinceSlot = 0;
  for (const move of await wayToTheEnd(db, campaign, player)) {
    await player.do(move);
    if (scores.length === 2) break;
    if (++sinceSlot < MOVES_BETWEEN_SLOTS || scoreIn(player.text) === scores[0]) continue;
    const score = scoreIn(player.text);
    if (!/Saved/.test(await player.command('save', { slot: scores.length + 1 }))) continue;
    scores.push(score);
    sinceSlot = 0;
  }
  return scores;
}

/** Plays the daily run but for its last move, and gives that move's button. */
async function nearlyFinishDaily({ db }: Stage, daily: Campaign, player: Player): Promise<string> {
  await player.command('daily');
  const turns = await turnsToTheEnd(db, daily, player);
  for (const { typed } of turns.slice(0, -1)) await player.do(typed);
  return buttonEndingIn(player, found(turns.at(-1), player).choice.id);
}

/** Three members walk into the second room, and one of them votes to go back. */
async function openVote([first, second, third]: [Player, Player, Player]): Promise<ServerWitness['party']> {
  await first.command('play', { campaign: CAMPAIGN, party: true });
  for (const member of [second, third]) member.read(await member.click('Join', first.screen));
  for (const member of [first, second]) await member.press('Forward');
  const back = found(
    buttonsOf(first.screen).find(({ label }) => label === 'Back'),
    first,
  );
  await third.press('Back');
  return { score: scoreIn(first.text), votedButton: back.custom_id };
}

/** A server in the middle of a day: slots, two daily runs, a party's vote, and every setting changed. */
export async function playServer(stage: Stage): Promise<ServerWitness> {
  const { discord, campaigns } = stage;
  const { general, news, manager, saver, finisher, runner, party } = frozenServer(discord);
  const campaign = found(
    campaigns.find(({ about }) => about.id === CAMPAIGN),
    saver,
  );
  const daily = found(
    campaigns.find(({ about }) => about.isDaily),
    saver,
  );

  const slotScores = await fillSlots(stage, campaign, saver);
  const lastButton = await nearlyFinishDaily(stage, daily, finisher);
  const ending = finisher.read(await discord.click(finisher.seat, finisher.screen, lastButton));
  const dailyScore = found(/Final score: ([\d,]+)/.exec(ending)?.[1], finisher);
  const lastDailyButton = await nearlyFinishDaily(stage, daily, runner);

  await manager.command('settings');
  await manager.pick('channels', general.id);
  await manager.pick(
    'campaigns',
    ...campaigns.map(({ about }) => about.id).filter((id) => id !== SWITCHED_OFF),
  );
  await manager.pick('announce', news.id);
  await manager.press('Private by default: off', 'Pictures: on');
  return { slotScores, dailyScore, lastDailyButton, party: await openVote(party), frozenAt: Date.now() };
}
