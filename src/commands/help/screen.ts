import { hasTactics } from '../../game/engine.ts';
import type { Campaign } from '../../game/kernel/campaign.ts';
import { lines, NEUTRAL_COLOUR, panel, type Screen, text } from '../../ui/components.ts';

const COMMANDS = [
  '`/play` brings your game back, wherever you left it. Every move is kept.',
  '`/do forward` types a move instead of pressing it. `f`, `b`, `l`, `r`, `i` and `look` work too.',
  '`/save` and `/load` keep three slots to go back to.',
  '`/inventory` opens your bag, `/map` takes you back to places you know, and `/leaderboard` ranks this server.',
  '`/daily` is a five-minute run that the whole server shares, `/play party:True` lets eight steer by vote, and `/profile` shows your records.',
  '`/duel` challenges a member to one descent, and your best five daily runs of a week add up in the league.',
  '`/privacy` shows or deletes what is kept about you.',
  '`/play private:True` hides your game. `mode:relaxed` has no clock and `mode:story` no hard fights; neither ranks.',
];

const TACTICAL_MODE =
  'In `/play mode:tactical` foes show their next act. That game is kept beside your classic one, with its own slots and board.';

const PLATFORMER_COMMANDS = [
  '`/play` brings your game back, wherever you left it. Every move is kept.',
  '`/do jump right` types a move: `left`, `right`, `up`, `down`, `wait`, or `run`, `jump`, `leap` or `shoot` and a side.',
  '`/save` and `/load` keep three slots to go back to, and `/leaderboard` ranks this server.',
  '`/play private:True` hides your game. In `mode:story` harm costs no life, and the game does not rank.',
];

const ARCADE = '`/arcade` opens the games that run in real time, where you can race ghosts and friends.';

export function helpScreen(
  campaign: Campaign,
  turnSeconds: number,
  ownCommands?: string[],
  hasArcade = false,
): Screen {
  const { about } = campaign;
  const clock = about.stage
    ? 'Nothing moves between clicks.'
    : `A battle's clock gives you ${turnSeconds} seconds a move.`;
  const commands =
    ownCommands ??
    (about.stage ? PLATFORMER_COMMANDS : [...COMMANDS, ...(hasTactics(campaign) ? [TACTICAL_MODE] : [])]);
  return panel(
    NEUTRAL_COLOUR,
    text(lines(`## ${about.title}`, ...about.help.map((paragraph) => paragraph.text))),
    text(lines('### Commands', ...commands.map((line) => `- ${line}`), hasArcade && `- ${ARCADE}`)),
    text(`-# ${clock} Pictures use icons from game-icons.net (CC BY 3.0).`),
  );
}
