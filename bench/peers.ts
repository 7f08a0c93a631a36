import { on } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Message, Seat } from '../src/playground/discord/local-discord.ts';
import { buttonsOf, messageOf } from '../test/support/player.ts';
import type { Figure } from './figures.ts';
import { Harness } from './harness.ts';
import { type Click, flatOut } from './load.ts';

const SECONDS = 15;
/** A peer listens for clicks only once its own edit has been answered. */
const REACTION_MS = 50;

/** The next version of a message in the player's channel that passes the test. */
async function shown(
  harness: Harness,
  { channel }: Seat,
  isIt: (message: Message) => boolean,
): Promise<Message> {
  for await (const [message] of on(harness.discord, 'message', { signal: AbortSignal.timeout(60_000) })) {
    if (message.channel_id === channel.id && isIt(message)) {
      await sleep(REACTION_MS);
      return message;
    }
  }
  throw new Error('The local Discord has closed');
}

async function snakePlayer(harness: Harness, seat: Seat): Promise<Click> {
  const board = messageOf(await harness.discord.command(seat, 'play'));
  let moves = 0;
  return async (): Promise<void> => {
    const way = ['right', 'down', 'left', 'up'][moves++ % 4];
    void harness.discord.click(seat, board, `snake_${way}`);
    await shown(harness, seat, () => true);
  };
}

/** A click is over when the AI has replied, and a new game is started within the click that ended the last. */
async function ticTacToePlayer(harness: Harness, seat: Seat): Promise<Click> {
  const isOurTurn = ({ content }: Message): boolean => content.includes(`<@${seat.user.id}>, select`);
  const isOver = ({ content }: Message): boolean => /won|tie/i.test(content);
  const begin = (): Promise<Message> => {
    void harness.discord.command(seat, 'play');
    return shown(harness, seat, isOurTurn);
  };
  let board = await begin();
  return async (): Promise<void> => {
    const free = buttonsOf(board).find(({ disabled }) => !disabled)?.custom_id ?? '';
    const next = shown(harness, seat, (message) => isOurTurn(message) || isOver(message));
    // A click that comes before the game listens is lost, and a person would click again.
    for (let tries = 0; tries < 5; tries++) {
      if ((await harness.discord.click(seat, board, free)).kind !== 'unanswered') break;
    }
    board = await next;
    if (isOver(board)) board = await begin();
  };
}

export async function* peerFigures(): AsyncGenerator<Figure> {
  const peers = [
    ['discord-gamecord, Snake', 'snake', snakePlayer],
    ['discord-tictactoe, against its AI', 'tictactoe', ticTacToePlayer],
  ] as const;
  for (const [name, program, playerAt] of peers) {
    const load = await Harness.use(async (harness) => {
      await harness.launch(new URL(`other-bots/${program}.ts`, import.meta.url), { NODE_NO_WARNINGS: '1' });
      harness.discord.setMaxListeners(0);
      const seats = harness.channels.map((channel, n) => ({
        user: harness.discord.addUser(`Player ${n}`),
        channel,
      }));
      const players = await Promise.all(seats.map((seat) => playerAt(harness, seat)));
      await flatOut(harness, players, { seconds: 2 });
      return flatOut(harness, players, { seconds: SECONDS });
    });
    yield { work: `${name}, 64 players`, measured: load.perSecond, unit: 'clicks/s' };
    yield { work: `${name}, requests to Discord`, measured: load.requestsPerClick, unit: 'a click' };
  }
}
