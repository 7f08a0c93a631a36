import type { Choice } from '../../kernel/choice.ts';
import type { Habits } from '../../kernel/mode.ts';
import { type Game, topFrame } from '../../kernel/state.ts';
import { isDoneWithArea } from '../overworld/solver.ts';
import { replyThatLeadsOn, replyToward, replyWithNews } from './solver-replies.ts';

export function reply(game: Game, _open: Choice[], { temper }: Habits): string | undefined {
  const from = topFrame(game.state).id;
  const onward = replyThatLeadsOn(game, from);
  return (
    replyWithNews(game, from, temper) ??
    (onward && isDoneWithArea(game) ? onward : undefined) ??
    replyToward(game, from, (_dialogue, _id, { next, goTo }) => !next && !goTo, temper) ??
    replyToward(game, from, (_dialogue, _id, { next }) => !next)
  );
}
