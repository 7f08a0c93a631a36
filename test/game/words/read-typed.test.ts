import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findBundledCampaign } from '../../../src/app/campaign-files.ts';
import { start, step } from '../../../src/game/engine.ts';
import { takesSlot } from '../../../src/game/inventory/items.ts';
import { type Frame, topFrame } from '../../../src/game/kernel/state.ts';
import { walkthrough } from '../../../src/game/solve/walkthrough.ts';
import { readTyped } from '../../../src/game/words/read-typed.ts';
import { hellsGate } from '../../support/campaigns.ts';
import { Table, tableAt } from '../../support/game.ts';

const keepers = findBundledCampaign('keepers');
const pibs = findBundledCampaign('pibs');
const daily = findBundledCampaign('daily');

const castle = () => new Table(hellsGate, start(hellsGate, 7));

function atPuzzle(id: string, campaign = hellsGate) {
  const table = new Table(campaign);
  table.state.frames.push({ mode: 'riddle', id, pressed: [] } as Frame);
  return table;
}

const PLACES = {
  start: castle,
  riddle: () => castle().play('forward', 'left'),
  dance: () => atPuzzle('gavotte'),
  duel: () => tableAt(hellsGate, (state) => topFrame(state).mode === 'battle' && 'gun' in state.hero.items),
  road: () => tableAt(keepers, (state) => topFrame(state).mode === 'grid' && 'mend' in state.hero.items),
  fight: () => tableAt(keepers, (state) => topFrame(state).mode === 'battle' && 'kindle' in state.hero.items),
  market: () =>
    tableAt(keepers, (state) => topFrame(state).mode === 'shop' && keepers.shops[topFrame(state).id].buys),
  level: () => new Table(pibs).play('start game', 'find the room'),
  doors: () => {
    const table = new Table(daily);
    return table.play(table.labels[0]);
  },
};
type Place = keyof typeof PLACES;

const read = ({ campaign, state }: Table, text: string) => readTyped(campaign, state, text);
const chosen = (ids: string) => ({ inputs: ids.split(' ').map((id) => ({ type: 'choose', id })) });

test.each<[Place, string, string]>([
  ['start', 'pick it up, then go north', 'take:teaspoon go:forward'],
  ['start', 'get everything and please walk north', 'take:teaspoon go:forward'],
  ['start', 'take teaspoon; put it down', 'take:teaspoon drop:teaspoon'],
  ['start', 'n s n', 'go:forward go:back go:forward'],
  ['start', 'N\r\nS', 'go:forward go:back'],
  ['start', 'I read the letters', 'use:letters'],
  ['riddle', 'hint. hint', 'hint hint'],
  ['dance', 'hop stamp', 'press:hop press:stamp'],
  ['dance', 'Hop → Stamp', 'press:hop press:stamp'],
  ['duel', 'kick it', 'move:kick'],
  ['duel', 'use the sword', 'move:stab'],
  ['duel', 'kick twice', 'move:kick move:kick'],
  ['fight', 'escape', 'move:flee'],
  ['fight', 'block', 'move:defend'],
  ['fight', 'cast kindle on the monster', 'move:kindle'],
  ['road', 'open journal', 'journal'],
  ['market', 'buy johnnycakes', 'buy:johnnycake'],
  ['market', 'purchase two johnnycakes. bye', 'buy:johnnycake buy:johnnycake leave'],
  ['market', 'sell all', 'sell-goods'],
  ['level', 'right x3', 'right right right'],
  ['level', 'r r jr', 'right right jump-right'],
  ['level', 'jump, right', 'jump-right'],
  ['doors', 'open the left door', 'go:left'],
])('at the %s, %j plays %s', (place, text, ids) => expect(read(PLACES[place](), text)).toEqual(chosen(ids)));

test.each<[Place, string, string]>([
  ['start', 'i. n', 'type it by itself'],
  ['start', 'take 2 teaspoons', 'which is 1'],
  ['start', 'drop sword', 'not carrying'],
  ['start', 'hit', 'for a battle'],
  ['start', 'cast mend', 'no such spell'],
  ['start', 'equip boots', 'always ready'],
  ['start', 'room 44', 'that you have seen'],
  ['riddle', 'garlic, onion', 'Not that'],
  ['riddle', 'onion. garlic. e', 'Not that'],
  ['dance', 'start over', 'not touched it'],
  ['duel', 'hit', 'Which one'],
  ['duel', 'attack', 'Not a valid option'],
  ['duel', 'run away', 'no running'],
  ['road', 'buy 2 johnnycakes', 'for a shop'],
  ['road', 'cast frost', 'not learned'],
  ['road', 'equip dagger', 'in hand'],
  ['road', '3', 'not recognized'],
  ['market', 'buy -1 johnnycake', 'not recognized'],
  ['market', 'sell both', 'Name what to sell'],
  ['level', 'jump right right', 'not recognized'],
])('at the %s, %j is refused with %j', (place, text, reason) => {
  expect(read(PLACES[place](), text)).toMatchObject({ refusal: { reason: expect.stringContaining(reason) } });
});

test.each([
  ['Yes, load slot 1', 'yes'],
  ['back to game', 'close'],
  ['Play again!', 'new'],
  ['saves', 'slots'],
  ['open my inventory', 'bag'],
  ['save game', 'save'],
])('%j asks for %s, even at a riddle or after the end', (text, shortcut) => {
  for (const table of [castle(), PLACES.riddle(), tableAt(hellsGate, ({ ended }) => ended)])
    expect(read(table, text)).toEqual({ shortcut });
});

test.each(['no', 'play again', 'salt, then pepper', 'take all', 'examine boots'])(
  'the right answer %j wins over what else it could mean',
  (answer) => {
    const spoons = { ...hellsGate.puzzles.spoons, answers: [answer] };
    const table = atPuzzle('spoons', { ...hellsGate, puzzles: { ...hellsGate.puzzles, spoons } });
    expect(table.play(answer).state.flags).toContain('solved:spoons');
  },
);

test('a move may follow a right answer, and a wrong one in a line stays secret', () => {
  expect(read(castle(), 'f. l. garlic. e')).toMatchObject({ inputs: { length: 4 } });
  expect(read(castle(), 'f. l. garlic. onion')).toMatchObject({
    inputs: { length: 2 },
    stopped: { secret: true },
  });
});

test('"it" is never guessed among several things', () => {
  const table = castle().play('take teaspoon');
  table.state.hero.items.bullets = 2;
  expect(table.attempt('drop it')).toMatch(/^Which one/);
  expect(table.play('drop bullets. take it. drop it').state.hero.items).not.toHaveProperty('bullets');
  expect(table.state.hero.items).toHaveProperty('teaspoon');
});

test('with a full bag, take all takes what fits and says why it stopped', () => {
  const table = castle();
  const others = Object.keys(hellsGate.items).filter(
    (id) => takesSlot(hellsGate.items[id]) && id !== 'teaspoon',
  );
  for (const id of others.slice(0, hellsGate.about.hero.bagSlots)) table.state.hero.items[id] = 1;
  table.state.floors[hellsGate.about.start].sword = 1;
  expect(table.attempt('take all')).toMatch(/^Stopped after 1 move. Your bag holds/);
  expect(table.state.hero.items).toHaveProperty('sword');
});

test('a line stops at a defeat', () => {
  const table = PLACES.duel();
  table.state.hero.health = 1;
  expect(table.attempt('punch x9')).toContain('That went badly');
  expect(table.labels).toEqual(['Continue']);
});

test('every label in a game of Keepers is one move, whatever its commas', () => {
  const talks = (walkthrough(keepers, start(keepers, 1)) ?? []).filter(
    ({ state }) => topFrame(state).mode === 'dialogue',
  );
  const offered = talks.flatMap(({ state }) =>
    new Table(keepers, state).view.choices
      .filter(({ id }) => 'state' in step(keepers, state, { type: 'choose', id }))
      .map((choice) => ({ state, choice })),
  );
  expect(offered.filter(({ choice }) => choice.label.includes(', and')).length).toBeGreaterThan(0);
  for (const { state, choice } of offered)
    expect(readTyped(keepers, state, choice.label)).toEqual(chosen(choice.id));
});

test('any line is read as at most ten moves that can be played in order', () => {
  const words = 'n|s|r|take|all|it|drop|buy|2|x3|.|,|then|kick|hint|garlic|johnnycake|yes|'.split('|');
  const line = fc.array(fc.oneof(fc.constantFrom(...words), fc.string({ maxLength: 2 })), { maxLength: 8 });
  fc.assert(
    fc.property(
      fc.constantFrom(...Object.values(PLACES)),
      line,
      fc.constantFrom(' ', '. '),
      (place, parts, gap) => {
        const table = place();
        const typed = read(table, parts.join(gap));
        const inputs = 'inputs' in typed ? typed.inputs : [];
        return inputs.length <= 10 && inputs.every((input) => !table.input(input));
      },
    ),
    { seed: 1, numRuns: 300 },
  );
});
