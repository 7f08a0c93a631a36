import { createHmac, timingSafeEqual } from 'node:crypto';

/** Signs JSON, so that any process with the same secret can trust it without a look-up. It does not hide it. */
export class Signer<Claims> {
  private readonly key: string;

  /** The purpose keeps a ticket from passing as a session. */
  constructor(secret: string, purpose: string) {
    this.key = `${secret} ${purpose}`;
  }

  sign(claims: Claims): string {
    return this.withSignature(Buffer.from(JSON.stringify(claims)).toString('base64url'));
  }

  read(token: string): Claims | undefined {
    const [body = ''] = token.split('.', 1);
    const [given, expected] = [Buffer.from(token), Buffer.from(this.withSignature(body))];
    if (given.length !== expected.length || !timingSafeEqual(given, expected)) return undefined;
    return JSON.parse(Buffer.from(body, 'base64url').toString());
  }

  private withSignature(body: string): string {
    return `${body}.${createHmac('sha256', this.key).update(body).digest('base64url')}`;
  }
}
