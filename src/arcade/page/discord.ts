import { type Home, type Refused, ROUTES, type SignedIn, type SignInRequest } from '../protocol.ts';

/** Discord's client answers at once. A frame that is not Discord's never does. */
const READY_WITHIN_MS = 3000;

/** `reason`, for the player, says why someone inside Discord has to play as a guest. */
export type Visitor = ({ kind: 'player' } & SignedIn) | { kind: 'guest'; reason?: string };

type Sdk = import('@discord/embedded-app-sdk').DiscordSDK;

// Read at once, since the page may change its address before it signs in again.
const query = new URLSearchParams(location.search);
let connection: Promise<Sdk> | undefined;
let isAuthenticated = false;

export const isInDiscord: boolean = window.parent !== window && query.has('frame_id');

class SignInRefusal extends Error {}

async function fetchJson<Body>(path: string, init?: RequestInit): Promise<Body> {
  const response = await fetch(path, init);
  if (!response.ok) throw new SignInRefusal(((await response.json()) as Refused).message);
  return response.json();
}

async function connect(): Promise<Sdk> {
  const [{ DiscordSDK }, { clientId }] = await Promise.all([
    import('@discord/embedded-app-sdk'),
    fetchJson<Home>(ROUTES.home),
  ]);
  const sdk = new DiscordSDK(clientId, { disableConsoleLogOverride: true });
  await new Promise<void>((resolve, reject) => {
    void sdk.ready().then(resolve);
    setTimeout(() => reject(new SignInRefusal('Discord did not answer.')), READY_WITHIN_MS);
  });
  return sdk;
}

async function signInWith(sdk: Sdk): Promise<SignedIn> {
  const { code } = await sdk.commands.authorize({
    client_id: sdk.clientId,
    response_type: 'code',
    prompt: 'none',
    scope: ['identify'],
  });
  const signedIn = await fetchJson<SignedIn>(ROUTES.session, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ code, instanceId: sdk.instanceId } satisfies SignInRequest),
  });
  if (!isAuthenticated) await sdk.commands.authenticate({ access_token: signedIn.accessToken });
  isAuthenticated = true;
  return signedIn;
}

/**
 * Never rejects, and may be called again for a new session. Outside Discord's frame it downloads nothing.
 * The SDK reads the address's query, so that must be left as it is until this has resolved.
 */
export async function signIn(): Promise<Visitor> {
  if (!isInDiscord) return { kind: 'guest' };
  try {
    connection ??= connect().catch((error: unknown) => {
      connection = undefined;
      throw error;
    });
    return { kind: 'player', ...(await signInWith(await connection)) };
  } catch (error) {
    const reason = error instanceof SignInRefusal ? error.message : 'Discord did not sign you in.';
    return { kind: 'guest', reason };
  }
}
