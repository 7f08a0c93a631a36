import type { Campaign } from '../game/campaign/schema/campaign.ts';
import { lines, NEUTRAL_COLOUR, panel, type Screen, text } from './parts.ts';

const COMMANDS = [
  '`/play` brings your game back, wherever you left it. Every move is kept.',
  '`/do forward` types a move instead of pressing it. `f`, `b`, `l`, `r`, `i` and `look` work too.',
  '`/save` and `/load` keep three slots to go back to.',
  '`/inventory` opens your bag, `/map` takes you back to places you know, and `/leaderboard` ranks this server.',
  '`/play private:True` hides your game. `mode:relaxed` has no clock and `mode:story` no hard fights; neither ranks.',
];

export function helpScreen({ about }: Campaign, turnSeconds: number): Screen {
  return panel(
    NEUTRAL_COLOUR,
    text(lines(`## ${about.title}`, ...about.help.map((paragraph) => paragraph.text))),
    text(lines('### Commands', ...COMMANDS.map((line) => `- ${line}`))),
    text(
      `-# A battle's clock gives you ${turnSeconds} seconds a move. Pictures use icons from game-icons.net (CC BY 3.0).`,
    ),
  );
}
