import { STATUS_CODES } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import type { HttpBindings } from '@hono/node-server';
import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';
import type { MiddlewareHandler } from 'hono';
import { ApiError } from '../errors.ts';
import type { AnsweredRequest, InterceptHook, Interference, RestRequest, Submission } from '../model.ts';
import { readSubmission } from './submission.ts';

export const API_PREFIX = '/api/v10';
const RETRY_AFTER_SECONDS = 0.05;

export type RestEnv = { Bindings: HttpBindings; Variables: { submission: Submission } };

export function errorResponse(error: Error): Response {
  const { status, code, message, details } =
    error instanceof ApiError ? error : new ApiError(500, 0, `500: ${error.message}`);
  if (status !== 429) return Response.json({ message, code, ...details }, { status });
  return Response.json(
    { message, code, retry_after: RETRY_AFTER_SECONDS, global: false },
    { status, headers: { 'retry-after': String(RETRY_AFTER_SECONDS), 'x-ratelimit-scope': 'user' } },
  );
}

/** Wraps every REST route: reads the body, lets the hooks interfere, and reports the result. */
export function pipeline(
  hooks: Iterable<InterceptHook>,
  report: (request: AnsweredRequest) => void,
): MiddlewareHandler<RestEnv> {
  return async (context, next) => {
    const path = context.req.path.slice(API_PREFIX.length).replaceAll('%40', '@');
    const request: RestRequest = { method: context.req.method, path, body: undefined };
    let interference: Interference | undefined;
    try {
      const submission = await readSubmission(context.env.incoming);
      context.set('submission', submission);
      request.body = submission.body;
      interference = firstInterference(hooks, request);
      if (interference && 'status' in interference) {
        const { status, code = 0, message = `${status}: ${STATUS_CODES[status]}` } = interference;
        throw new ApiError(status, code, message);
      }
      if (interference && 'delayMs' in interference)
        await sleep(interference.delayMs, undefined, { ref: false });
      await next();
    } catch (error) {
      context.error = error instanceof Error ? error : new Error(String(error));
      context.res = errorResponse(context.error);
    }
    const code = context.error instanceof ApiError ? context.error.code : undefined;
    report({ status: context.res.status, code, ...request });

    if (interference && 'loseAnswer' in interference) {
      // A reset rather than a close, since that is what makes discord.js send the request again.
      context.env.incoming.socket.resetAndDestroy();
      context.res = RESPONSE_ALREADY_SENT;
    }
  };
}

function firstInterference(hooks: Iterable<InterceptHook>, request: RestRequest): Interference | undefined {
  for (const hook of hooks) {
    const interference = hook(request);
    if (interference) return interference;
  }
  return undefined;
}
