import { describe, expect, test } from 'vitest';
import { readCampaignFolder } from '../../../../src/app/campaign-files.ts';
import { start } from '../../../../src/game/engine.ts';
import { actOf } from '../../../../src/game/modes/platformer/boss.ts';
import { freshFrame } from '../../../../src/game/modes/platformer/frame.ts';
import { rowsOnPhone } from '../../../../src/game/modes/platformer/guide.ts';
import { type Layout, layoutOf, type Position } from '../../../../src/game/modes/platformer/layout.ts';
import { outcomeOf, PAD_MOVES, type PadMove } from '../../../../src/game/modes/platformer/movement.ts';
import { search } from '../../../../src/game/modes/platformer/solver/search.ts';
import { encodeSave } from '../../../../src/game/save/format.ts';
import { reconcileSave } from '../../../../src/game/save/reconcile.ts';
import { Table } from '../../../support/game.ts';

const bosses = ['pibs', 'hollow']
  .map((id) => readCampaignFolder(`campaigns/${id}`))
  .flatMap((campaign) => Object.entries(campaign.levels).map(([id, level]) => ({ campaign, id, level })))
  .filter(({ level }) => level.boss)
  .map((boss) => {
    const layout = layoutOf(boss.level);
    const { way = [] } = search(layout, freshFrame(boss.id, layout).position, 'exit');
    return { ...boss, layout, fight: way.filter(({ from }) => actOf(layout, from)) };
  });

/** Whether the clicks beat the boss unharmed. A barred button does nothing, as on the pad. */
function beats(layout: Layout, from: Position, moves: PadMove[]): boolean {
  let position = from;
  for (const move of moves) {
    const outcome = outcomeOf(layout, position, move);
    if (outcome?.harm) return false;
    position = outcome?.position ?? position;
    if (position.hits === layout.posts.length) return true;
  }
  return false;
}

const rhythms = PAD_MOVES.flatMap((a) => [
  [a],
  ...PAD_MOVES.flatMap((b) => [[a, b], ...PAD_MOVES.map((c) => [a, b, c])]),
]);

/** The stamps that the first release wrote into its saves. */
const RELEASED_STAMPS: Record<string, number> = {
  'freshers-week': 872528868,
  'the-library': 2342512591,
  'the-placement': 3991345822,
  abroad: 871423444,
  'deadline-week': 3564868572,
  'the-thesis': 499876800,
  'the-florist': 3212231348,
  'the-caterer': 2351732419,
  'the-ape': 3731613664,
};

test('there are nine bosses, and each after the first has an act that no earlier one has', () => {
  const seen = new Set<string>();
  const brings = bosses.map(({ layout }) => {
    const fresh = layout.cycles.flat().filter((act) => !seen.has(act));
    for (const act of fresh) seen.add(act);
    return fresh.length > 0;
  });
  expect(brings).toEqual(Array(9).fill(true));
});

test('a resting boss who is too far off is not called a target', () => {
  const [{ campaign, id, layout, fight }] = bosses;
  const frames = [{ ...freshFrame(id, layout), position: { ...fight[0].from, act: 1 } }];
  expect(new Table(campaign, { ...start(campaign, 1), frames }).text).toContain('is resting, out of range');
});

describe.each(bosses)('the boss of $id', ({ campaign, id, level, layout, fight }) => {
  const [{ from }] = fight;
  const moves = fight.map(({ move }) => move);
  const others = bosses.filter((other) => other.id !== id);
  const stateAt = (position: Position, stamp = layout.stamp) => ({
    ...start(campaign, 1),
    frames: [{ ...freshFrame(id, layout), position, stamp }],
  });

  test("falls to its own winning clicks, and to no other boss's", () => {
    expect(beats(layout, from, moves)).toBe(true);
    const winners = others.filter((other) =>
      beats(
        layout,
        from,
        other.fight.map(({ move }) => move),
      ),
    );
    expect(winners.map((other) => other.id)).toEqual([]);
  });

  test("its clicks fail against every other boss's pattern, even on the same map", () => {
    const beaten = others.filter(({ layout: { cycles } }) =>
      beats({ ...layout, cycles: layout.posts.map((_, post) => cycles[post % cycles.length]) }, from, moves),
    );
    expect(beaten.map((other) => other.id)).toEqual([]);
  });

  test('falls to no rhythm of up to three buttons', () => {
    expect(rhythms.filter((rhythm) => beats(layout, from, Array(20).fill(rhythm).flat()))).toEqual([]);
  });

  test('names itself and gives a lesson of at most three rows in Pause, at every post', () => {
    for (const { from: position } of fight) {
      const table = new Table(campaign, stateAt(position));
      expect(table.text).toContain(`**${level.boss?.name}** (${position.hits}/`);
      const lesson = table.play('pause').view.body.at(-2) ?? expect.fail();
      const lessons = [level.boss, ...(level.boss?.phases ?? [])].map((part) => part?.lesson);
      expect(lessons.some(Boolean) ? lessons : level.teach.map(({ text }) => text)).toContain(lesson.text);
      expect(rowsOnPhone([lesson])).toBeLessThanOrEqual(3);
    }
  });

  test('a released save from the middle of the fight keeps its place and can be won', () => {
    const position = { ...(fight.find((step) => step.from.hits === 1)?.from ?? expect.fail()), act: 3 };
    const frameAfter = (stamp: number) =>
      reconcileSave(campaign, encodeSave(stateAt(position, stamp))).state.frames[0];
    expect(frameAfter(RELEASED_STAMPS[id])).toMatchObject({ id, position });
    expect(frameAfter(1)).not.toMatchObject({ position });
    expect(search(layout, position, 'exit').way).toBeDefined();
  });
});
