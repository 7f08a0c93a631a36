import { readBundledCampaigns } from '../src/app/campaign-files.ts';
import type { Campaign } from '../src/game/kernel/campaign.ts';
import type { Seat, Server } from '../src/playground/discord/local-discord.ts';
import { DAILY_PLANS, DailyPlayer } from './daily-player.ts';
import type { Harness } from './harness.ts';
import { Party } from './party.ts';
import type { Random } from './random.ts';
import type { DailyLog } from './record.ts';
import type { GameSetup, SeededGame } from './seeded-game.ts';
import { SlotPlayer } from './slot-player.ts';
import { SoloPlayer } from './solo-player.ts';

const SERVERS = 8;
const PARTY_SIZE = 4;
/** For this many solo players there is also one party, one slot player and one daily player of each plan. */
const SOLO_PLAYERS_PER_OTHER = 25;

/** Everyone who plays in a storm, each game in a channel of its own. */
export class Players {
  readonly games: SeededGame[];
  /** One solo player in four of each campaign, who are taken to their first battle before the storm. */
  readonly headStarters: SoloPlayer[];
  readonly dailies: DailyLog[] = [];
  private readonly harness: Harness;
  private readonly random: Random;
  private readonly servers: Server[];
  private readonly others: number;
  private users = 0;

  constructor(harness: Harness, random: Random, count: number) {
    this.harness = harness;
    this.random = random;
    this.servers = Array.from({ length: SERVERS }, (_, n) => harness.discord.addServer(`Server ${n + 1}`));
    this.others = Math.ceil(count / SOLO_PLAYERS_PER_OTHER);
    const campaigns = readBundledCampaigns().filter(({ about }) => !about.isDaily);
    const setups = (length: number, style?: GameSetup['style']): GameSetup[] =>
      Array.from({ length }, (_, index) => ({
        campaign: campaigns[index % campaigns.length] as Campaign,
        seed: random.between(1, 1_000_000),
        style,
      }));
    const solo = setups(count).map((setup) => new SoloPlayer(harness, this.seat(), random.fork(), setup));
    this.headStarters = solo.filter((_, index) => Math.floor(index / campaigns.length) % 4 === 0);
    this.games = [
      ...solo,
      ...setups(this.others, 'relaxed').flatMap((setup) => [
        new SlotPlayer(harness, this.seat(), random.fork(), setup),
        new Party(harness, this.partySeats(), random.fork(), setup),
      ]),
    ];
  }

  /** Starts everyone. Each promise ends soon after the storm. */
  play(thinkMs: number): Promise<void>[] {
    const plans = Array<typeof DAILY_PLANS>(this.others).fill(DAILY_PLANS).flat();
    const dailies = plans.map(async (plan) => {
      const random = this.random.fork();
      // A user has one try a day, so a new one takes over.
      do {
        const player = new DailyPlayer(this.harness, this.seat(), random);
        this.dailies.push(player.log);
        await player.play(plan, Math.max(thinkMs, 2000));
      } while (this.harness.isStormy);
    });
    return [...this.games.map((game) => game.play(thinkMs)), ...dailies];
  }

  private seat(channel?: Seat['channel']): Seat {
    const { discord } = this.harness;
    const user = discord.addUser(`Player ${++this.users}`);
    return {
      user,
      channel: channel ?? discord.addChannel(this.random.pick(this.servers), `game-${this.users}`),
    };
  }

  private partySeats(): Seat[] {
    const founder = this.seat();
    return [founder, ...Array.from({ length: PARTY_SIZE - 1 }, () => this.seat(founder.channel))];
  }
}
