import { Hono } from 'hono';
import { auth as basicCredentials } from 'hono/utils/basic-auth';
import { refusal } from '../errors.ts';
import { TOKEN_LIFETIME_SECONDS } from '../oauth.ts';
import { userPayload } from '../payloads.ts';
import type { World } from '../world.ts';
import type { RestEnv } from './pipeline.ts';

/** The routes by which an app learns who a user is. The exchange words its errors as OAuth2 does. */
export function oauthRoutes({ oauth, directory }: World): Hono<RestEnv> {
  return new Hono<RestEnv>()
    .post('/oauth2/token', (context) => {
      const { form } = context.var.submission;
      if (!form) return context.json({ error: 'invalid_request' }, 400);
      const { username, password } = basicCredentials(context.req.raw) ?? {
        username: form.get('client_id'),
        password: form.get('client_secret'),
      };
      if (username !== directory.bot.id || password !== oauth.clientSecret)
        return context.json({ error: 'invalid_client' }, 401);
      if (form.get('grant_type') !== 'authorization_code')
        return context.json({ error: 'unsupported_grant_type' }, 400);
      const granted = oauth.exchange(form.get('code') ?? '');
      if (!granted)
        return context.json({ error: 'invalid_grant', error_description: 'Invalid "code" in request.' }, 400);
      return context.json({
        token_type: 'Bearer',
        access_token: granted.accessToken,
        expires_in: TOKEN_LIFETIME_SECONDS,
        scope: granted.scopes.join(' '),
      });
    })
    .get('/users/@me', (context, next) => {
      const [scheme, accessToken = ''] = context.req.header('authorization')?.split(' ') ?? [];
      if (scheme !== 'Bearer') return next();
      const grant = oauth.grantOf(accessToken);
      if (!grant?.scopes.includes('identify')) throw refusal('unauthorized');
      return context.json(userPayload(grant.user));
    });
}
