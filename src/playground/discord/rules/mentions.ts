import { z } from 'zod';
import { snowflake } from './components.ts';

const idList = z.array(snowflake).max(100).nullish();

export const allowedMentions = z
  .strictObject({
    parse: z.array(z.enum(['users', 'roles', 'everyone'])).nullish(),
    users: idList,
    roles: idList,
    replied_user: z.boolean().nullish(),
  })
  .superRefine((allowed, context) => {
    for (const kind of ['users', 'roles'] as const) {
      if (allowed.parse?.includes(kind) && allowed[kind]?.length) {
        context.addIssue(`parse: ["${kind}"] and a list of ${kind} are mutually exclusive`);
      }
    }
  });
export type AllowedMentions = z.output<typeof allowedMentions>;

export const INTERACTION_MENTIONS: AllowedMentions = { parse: ['users'] };
export const BOT_MENTIONS: AllowedMentions = { parse: ['users', 'roles', 'everyone'] };

const MENTION = /<@!?(?<user>\d+)>|<@&(?<role>\d+)>|@everyone|@here/g;

/** Errs towards pinging: a backslash or a code span around a mention is not trusted to silence it. */
export function pingsOf(texts: readonly string[], allowed: AllowedMentions): string[] {
  const parsed = new Set(allowed.parse);
  const pings = [...texts.join('\n').matchAll(MENTION)].flatMap((mention) => {
    const { user, role } = mention.groups ?? {};
    if (user) return parsed.has('users') || allowed.users?.includes(user) ? [user] : [];
    if (role) return parsed.has('roles') || allowed.roles?.includes(role) ? [role] : [];
    return parsed.has('everyone') ? [mention[0]] : [];
  });
  return [...new Set(pings)];
}
