import { MessageFlags } from 'discord.js';
import { pictureProblems } from '../art/problems.ts';
import { ContentError } from '../game/campaign/problems.ts';
import type { Campaign } from '../game/campaign/schema/campaign.ts';
import { chart, choices, start, step, view } from '../game/engine.ts';
import { MAX_TYPED_LENGTH } from '../game/kernel/choice.ts';
import type { Played } from '../game/kernel/step.ts';
import { levelProblems } from '../game/solve/level-proof.ts';
import { walkthrough } from '../game/solve/walkthrough.ts';
import { messageFaults } from '../playground/discord/rules/message.ts';
import { pictureOf, screenOf } from '../screens/display.ts';
import { helpScreen } from '../screens/help.ts';
import { CUT_MARK, IMAGE_NAME, type Screen } from '../screens/parts.ts';
import { firstRun } from '../sessions/new-game.ts';
import type { Display, Page } from '../sessions/visit.ts';
import { bundledFolders, readCampaignFolder } from './content.ts';
import { Failure } from './failure.ts';
import { MAX_TURN_SECONDS } from './settings.ts';

const SEEDS = [1, 2, 3];
const SOMEONE = { serverId: '0', userId: '0', name: '', shardKey: 0 };
const LONGEST_NOTICE = { reason: 'x'.repeat(150), quote: '*'.repeat(MAX_TYPED_LENGTH) };

function faultsOf(screen: Screen): string[] {
  const json = JSON.stringify(screen);
  return [
    ...(json.includes(CUT_MARK) ? ['too much text for one message'] : []),
    ...messageFaults(
      { components: screen, flags: MessageFlags.IsComponentsV2 },
      json.includes(IMAGE_NAME) ? [IMAGE_NAME] : [],
    ),
  ];
}

/** What is wrong with the screens of one moment, drawn with the longest notice that they could carry. */
export function screenFaults(campaign: Campaign, { state, events }: Played): string[] {
  const shown = view(campaign, state, events);
  const run = firstRun(SOMEONE, campaign, { seed: 0 });
  run.progress.dueAt = shown.timed ? Date.now() : null;
  const known = chart(campaign, state);
  const pages: Page[] = [
    { kind: 'game', view: shown },
    { kind: 'bag', view: shown },
  ];
  if (known) pages.push({ kind: 'map', view: shown, chart: known });
  return pages
    .map(
      (page): Display => ({ run, campaign, page, notice: page.kind === 'game' ? LONGEST_NOTICE : undefined }),
    )
    .flatMap((display) => faultsOf(screenOf(display, pictureOf(display))))
    .map((fault) => `"${shown.title}": ${fault}`);
}

/** The moments one choice away, which a winning game may pass by. */
function momentsAround(campaign: Campaign, moment: Played): Played[] {
  const results = choices(campaign, moment.state)
    .filter(({ group }) => group !== 'bag' && group !== 'map')
    .map(({ id }) => step(campaign, moment.state, { type: 'choose', id }));
  return results.filter((result) => 'state' in result);
}

function playProblems(campaign: Campaign): string[] {
  const problems = faultsOf(helpScreen(campaign, MAX_TURN_SECONDS)).map((fault) => `help: ${fault}`);
  for (const seed of SEEDS) {
    const first = { state: start(campaign, seed), events: [] };
    const turns = walkthrough(campaign, first.state);
    if (!turns) problems.push(`the solver finds no way to win with seed ${seed}`);
    if (!turns || seed !== SEEDS[0]) continue;
    const moments = [first, ...turns].flatMap((moment) => [moment, ...momentsAround(campaign, moment)]);
    problems.push(...moments.flatMap((moment) => screenFaults(campaign, moment)));
  }
  return [...new Set(problems)].map((problem) => `${campaign.about.id}: ${problem}`);
}

function problemsIn(folder: string): string[] {
  try {
    const campaign = readCampaignFolder(folder);
    const unsound = levelProblems(campaign);
    const problems = [
      ...pictureProblems(campaign),
      ...(unsound.length > 0 ? unsound : playProblems(campaign)),
    ];
    if (problems.length === 0) console.log(`${campaign.about.id}: no problems`);
    return problems;
  } catch (error) {
    if (error instanceof ContentError) return error.problems;
    throw error;
  }
}

export function check(folders: string[]): void {
  const problems = (folders.length > 0 ? folders : bundledFolders()).flatMap(problemsIn);
  if (problems.length > 0) throw new Failure(problems.join('\n'));
}
