import { randomBytes } from 'node:crypto';
import type { User } from './model.ts';
import type { WallClock } from './wall-clock.ts';

const CODE_LIFETIME_MS = 10 * 60_000;
export const TOKEN_LIFETIME_SECONDS = 7 * 24 * 3600;

/** What a user has allowed the app, and until when. */
export type Grant = { user: User; scopes: string[]; expiresAt: number };

const newSecret = (): string => randomBytes(24).toString('base64url');

/** OAuth2's authorization codes, and the access tokens that they are exchanged for. */
export class OAuth {
  readonly clientSecret: string = newSecret();
  readonly #codes = new Map<string, Grant>();
  readonly #tokens = new Map<string, Grant>();
  readonly #clock: WallClock;

  constructor(clock: WallClock) {
    this.#clock = clock;
  }

  issueCode(user: User, scopes: string[]): string {
    const code = newSecret();
    this.#codes.set(code, { user, scopes, expiresAt: this.#clock.now() + CODE_LIFETIME_MS });
    return code;
  }

  /** A code works once. */
  exchange(code: string): { accessToken: string; scopes: string[] } | undefined {
    const grant = this.#unexpired(this.#codes.get(code));
    this.#codes.delete(code);
    if (!grant) return undefined;
    const accessToken = newSecret();
    this.#tokens.set(accessToken, { ...grant, expiresAt: this.#clock.now() + TOKEN_LIFETIME_SECONDS * 1000 });
    return { accessToken, scopes: grant.scopes };
  }

  grantOf(accessToken: string): Grant | undefined {
    return this.#unexpired(this.#tokens.get(accessToken));
  }

  #unexpired(grant: Grant | undefined): Grant | undefined {
    return grant && grant.expiresAt > this.#clock.now() ? grant : undefined;
  }
}
