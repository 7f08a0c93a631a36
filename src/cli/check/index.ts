import { bundledFolders, readCampaignFolder } from '../../app/campaign-files.ts';
import { Failure } from '../../app/failure.ts';
import { MAX_TURN_SECONDS } from '../../app/settings.ts';
import { helpScreen } from '../../commands/help/screen.ts';
import { arcadeProblems } from '../../game/arcade/search/proof.ts';
import { ContentError } from '../../game/content/sources.ts';
import { campaignFor, choices, hasTactics, start, step } from '../../game/engine.ts';
import type { Campaign } from '../../game/kernel/campaign.ts';
import type { Played } from '../../game/kernel/step.ts';
import type { PlayStyle } from '../../game/kernel/styles.ts';
import { levelProblems } from '../../game/modes/platformer/solver/proof.ts';
import { walkthrough } from '../../game/solve/walkthrough.ts';
import { pictureProblems } from '../../render/problems.ts';
import { faultsOf, screenFaults } from './screen-faults.ts';

const SEEDS = [1, 2, 3];

/** The moments one choice away, which a winning game may pass by. */
function momentsAround(campaign: Campaign, moment: Played): Played[] {
  const results = choices(campaign, moment.state)
    .filter(({ group }) => group !== 'bag' && group !== 'map')
    .map(({ id }) => step(campaign, moment.state, { type: 'choose', id }));
  return results.filter((result) => 'state' in result);
}

function playProblems(campaign: Campaign, style: PlayStyle): string[] {
  const problems = faultsOf(helpScreen(campaignFor(campaign, style), MAX_TURN_SECONDS)).map(
    (fault) => `help: ${fault}`,
  );
  for (const seed of SEEDS) {
    const first = { state: start(campaign, seed, { style }), events: [] };
    const turns = walkthrough(campaign, first.state);
    if (!turns) problems.push(`the solver finds no way to win with seed ${seed}`);
    if (!turns || seed !== SEEDS[0]) continue;
    const moments = [first, ...turns].flatMap((moment) => [moment, ...momentsAround(campaign, moment)]);
    problems.push(...moments.flatMap((moment) => screenFaults(campaign, moment)));
  }
  const name = style === 'classic' ? campaign.about.id : `${campaign.about.id} (${style})`;
  return [...new Set(problems)].map((problem) => `${name}: ${problem}`);
}

function problemsIn(folder: string): string[] {
  try {
    const campaign = readCampaignFolder(folder);
    const unsound = levelProblems(campaign);
    const styles: PlayStyle[] = hasTactics(campaign) ? ['classic', 'tactical'] : ['classic'];
    const problems = [
      ...pictureProblems(campaign),
      ...arcadeProblems(campaign),
      ...(unsound.length > 0 ? unsound : styles.flatMap((style) => playProblems(campaign, style))),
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
