import { expect, test } from 'vitest';
import { actorsOf, firstPosition, markAt } from '../../../../src/game/modes/platformer/actors.ts';
import { layoutOf, pickupAt } from '../../../../src/game/modes/platformer/layout.ts';
import { lastOf, type PadMove, tryMove } from '../../../../src/game/modes/platformer/movement.ts';
import { levelSchema } from '../../../../src/game/modes/platformer/schema.ts';

const LETTERS = { monster: 'm', seaLion: 'l', barrel: '0', bomb: 'b', shark: 's', boss: 'B' };

/** Rows are parted by spaces. Gives the scene after the moves, with `x` for a mark, or how they ended. */
function after(scene: string, moves: string, more = {}): string {
  const layout = layoutOf(
    levelSchema.parse({ name: 'Scene', par: 1, map: scene.replaceAll(' ', '\n'), ...more }),
  );
  let position = firstPosition(layout);
  for (const move of moves.split(' ')) {
    const result = tryMove(layout, position, move as PadMove);
    if (typeof result === 'string') return 'refused';
    const last = lastOf(result);
    if (last.isOver) return last.harm ? `hurt by ${last.harm}` : 'won';
    position = last.position;
  }
  const drawn = [...scene.replaceAll(' ', '')].map((symbol, spot) => {
    if (markAt(layout, position, spot)) return 'x';
    const hasLeft = /[@mlsow1-5]/.test(symbol) && !pickupAt(layout, position, spot);
    return hasLeft ? (layout.wet[spot] ? '~' : '.') : symbol;
  });
  for (const { at, kind } of actorsOf(layout, position)) drawn[at] = LETTERS[kind];
  drawn[position.at] = '@';
  return drawn.join('').replace(new RegExp(`(.{${layout.width}})(?!$)`, 'g'), '$1 ');
}

test.each([
  ['a step falls off an edge', '@. #. ##', 'right', '.. #@ ##'],
  ['a wall refuses a step', '@# ##', 'right', 'refused'],
  ['a false wall does not', '@%. ###', 'right right', '.%@ ###'],
  ['a jump climbs two', '... .#. @#. ###', 'jump-right', '.@. .#. .#. ###'],
  ['a jump clears one', '... ... @.. #.#', 'jump-right', '... ... ..@ #.#'],
  ['a leap clears two', '.... @... #..#', 'leap-right', '.... ...@ #..#'],
  ['a jump does not', '.... @... #..#', 'jump-right', 'hurt by fall'],
  ['a jump needs headroom', '#. @. ##', 'jump-right', 'refused'],
  ['up passes a platform', '. = @ #', 'up', '@ = . #'],
  ['down drops through one', '@ = . #', 'down', '. = @ #'],
  ['a run is five steps', '@....... ########', 'run-right', '.....@.. ########'],
  ['a run stops at an edge', '@... ###.', 'run-right', '..@. ###.'],
  ['a run stops under a point', '..o.. @.... #####', 'run-right', '..o.. ..@.. #####'],
  ['a ladder is climbed in one go', '.. #H .H @H ##', 'right up', '.@ #H .H .H ##'],
  ['water holds a swimmer', '~@ ~~ ~~ ##', 'down', '~~ ~@ ~~ ##'],
  ['nobody jumps under water', '~~ @~ ##', 'jump-right', 'refused'],
  ['lava hurts', '@^ ##', 'right', 'hurt by lava'],
  ['a gate is shut', 'o@GE ####', 'right', 'refused'],
  ['until all is gathered', 'o@GE ####', 'left run-right', 'won'],
  ['as is the exit', 'o@E ###', 'right', 'o.@ ###'],
  ['a monster patrols', '@......m. #########', 'wait', '@....xm.. #########'],
  ['and charges on sight', '@....m ######', 'wait', '@.xxm. ######'],
  ['a mark hurts', '@.m ###', 'wait', 'hurt by monster'],
  ['a shot kills, marks and all', '@.m ###', 'shoot-right', '@.. ###'],
  ['but not a sea lion', '@.l ###', 'shoot-right', 'hurt by seaLion'],
  ['barrels roll', '>......#@ #########', 'wait', '>.0x..0#@ #########'],
  ['a bomb marks its blast', '.... @.b. ####', 'wait wait wait', '.xxx @xbx ####'],
  ['and blasts on the fourth beat', '@b ##', 'wait wait wait wait', 'hurt by bomb'],
  ['a shark turns back', '@s~~~ #####', 'wait wait wait', '@~~xs #####'],
  ['a boss sweeps', '@.1 ###', 'wait', 'hurt by boss'],
  ['a boss aims', '@...1 #####', 'wait wait', 'hurt by boss'],
  ['a hit at rest moves it on', '@...1....2 ##########', 'wait right shoot-right', '.@....xxxB ##########'],
  ['monsters flee as it wakes', 'o@#m#...1 #########', 'left', '@.#.#xxxB #########'],
])('%s', (_, before, moves, expected) => {
  expect(after(before, moves)).toBe(expected);
});

test.each([
  ['snap', '@...1.. #######', 'wait', '@..xBx. #######'],
  ['flail', '.@..1.. #######', 'left', '@.xxBxx #######'],
  ['flail', '.@..1.. #######', 'shoot-right', '.@..... #######'],
  ['flail', '..@.1.. #######', 'wait', 'hurt by boss'],
  ['lob', '...@1.. #######', 'wait', '.xx@B.x #######'],
  ['lob', '...@1.. #######', 'shoot-right', '...@... #######'],
  ['guard-left', '@1 ##', 'shoot-right', '@B ##'],
  ['guard-left', '1@ ##', 'shoot-left', '.@ ##'],
  ['guard-right', '1@ ##', 'shoot-left', 'B@ ##'],
  ['guard-right', '@1 ##', 'shoot-right', '@. ##'],
  ['bluff', '@1 ##', 'shoot-right', 'hurt by boss'],
  ['crouch', '@1 ##', 'shoot-right', '@B ##'],
  ['crouch', '@1 ##', 'right', 'hurt by boss'],
  ['crouch', '... ... @.1 ###', 'jump-right', '... ... ..@ ###'],
  ['rest', '... ... @.1 ###', 'jump-right', 'hurt by boss'],
  ['listen rest', '@.1 ###', 'wait shoot-right', '@.. ###'],
  ['listen rest', '@.1 ###', 'right shoot-right shoot-right', '.@B ###'],
  ['stall rest', '@.1 ###', 'shoot-right shoot-right', '@.. ###'],
  ['stall rest', '@.1 ###', 'wait shoot-right', '@.B ###'],
  ['lurk rest', '@.1 ###', 'right shoot-right', '.@. ###'],
  ['lurk rest', '@.1 ###', 'wait shoot-right shoot-right', '@.B ###'],
])('a boss that does "%s", in %s, after %s', (cycle, before, moves, expected) => {
  expect(after(before, moves, { cycle: cycle.split(' ') })).toBe(expected);
});

test('an unarmed hero needs the weapon', () => {
  expect(after('@w. ###', 'shoot-right', { unarmed: true })).toBe('refused');
  expect(after('@w. ###', 'right shoot-right', { unarmed: true })).toBe('.@. ###');
});
