import type { APIUser } from 'discord.js';
import type { OpenActivity, PageRequest, Reply } from '../server/protocol.ts';
import { client } from './client.ts';

// Discord's side of the messages that its Embedded App SDK posts from an Activity's frame.

const Opcode = { handshake: 0, frame: 1, close: 2 } as const;
const ErrorCode = {
  invalidClientId: 4000,
  unknownCommand: 4002,
  invalidPermissions: 4006,
  invalidToken: 4009,
} as const;
const PARTICIPANTS_UPDATE = 'ACTIVITY_INSTANCE_PARTICIPANTS_UPDATE';

type Payload = { client_id?: string; cmd?: string; evt?: string; nonce?: string; args?: Args };
type Args = { client_id?: string; scope?: string[]; access_token?: string };

class CommandError extends Error {
  readonly code: number;

  constructor(code: number, message: string) {
    super(message);
    this.code = code;
  }
}

/** The SDK reads where it is from its frame's address. */
export function frameAddress({ path, instanceId, location }: OpenActivity): string {
  const query = new URLSearchParams({
    frame_id: instanceId,
    instance_id: instanceId,
    platform: matchMedia('(pointer: coarse)').matches ? 'mobile' : 'desktop',
    location_id: location.id,
    channel_id: location.channel_id,
    ...(location.guild_id && { guild_id: location.guild_id }),
  });
  return `${path}?${query}`;
}

function participantsOf(users: APIUser[]): object {
  return { participants: users.map((user) => ({ ...user, flags: 0, bot: false })) };
}

async function ask(request: PageRequest, codeIfRefused: number): Promise<Reply> {
  const reply = await client.request(request);
  if (reply.kind === 'refused') throw new CommandError(codeIfRefused, reply.reason);
  return reply;
}

export class ActivityHost {
  readonly #frame: HTMLIFrameElement;
  readonly #clientId: string;
  readonly #subscriptions = new Set<string | undefined>();
  #isAuthenticated = false;

  constructor(frame: HTMLIFrameElement, clientId: string) {
    this.#frame = frame;
    this.#clientId = clientId;
  }

  /** Returns a function that stops it. */
  listen(): () => void {
    const receive = ({ source, origin, data }: MessageEvent): void => {
      if (source !== this.#frame.contentWindow || origin !== location.origin || !Array.isArray(data)) return;
      const [opcode, payload = {}] = data as [number, Payload?];
      if (opcode === Opcode.handshake) this.#shakeHands(payload);
      if (opcode === Opcode.frame) void this.#answer(payload);
      if (opcode === Opcode.close) client.closeActivity();
    };
    window.addEventListener('message', receive);
    return (): void => window.removeEventListener('message', receive);
  }

  announce(participants: APIUser[]): void {
    if (this.#subscriptions.has(PARTICIPANTS_UPDATE))
      this.#dispatch(PARTICIPANTS_UPDATE, participantsOf(participants));
  }

  #post(opcode: number, payload: object): void {
    this.#frame.contentWindow?.postMessage([opcode, payload], location.origin);
  }

  /** Here and in replies the SDK drops a message that lacks its nulls. */
  #dispatch(evt: string, data: object): void {
    this.#post(Opcode.frame, { cmd: 'DISPATCH', evt, nonce: null, data });
  }

  #shakeHands({ client_id }: Payload): void {
    this.#isAuthenticated = false;
    this.#subscriptions.clear();
    if (client_id === this.#clientId)
      this.#dispatch('READY', {
        v: 1,
        config: { api_endpoint: `//${location.host}/api`, environment: 'production' },
      });
    else this.#post(Opcode.close, { code: ErrorCode.invalidClientId, message: 'Invalid client id' });
  }

  async #answer(payload: Payload): Promise<void> {
    const { cmd, nonce } = payload;
    const outcome = await this.#run(payload).then(
      (data) => ({ evt: null, data }),
      ({ code, message }: CommandError) => ({ evt: 'ERROR', data: { code, message } }),
    );
    this.#post(Opcode.frame, { cmd, nonce, ...outcome });
  }

  async #run({ cmd, evt, args = {} }: Payload): Promise<object | null> {
    switch (cmd) {
      case 'AUTHORIZE':
        return ask(
          { type: 'authorize', clientId: args.client_id ?? '', scopes: args.scope ?? [] },
          ErrorCode.invalidPermissions,
        );
      case 'AUTHENTICATE': {
        const reply = await ask(
          { type: 'authenticate', accessToken: args.access_token ?? '' },
          ErrorCode.invalidToken,
        );
        this.#isAuthenticated = true;
        return reply;
      }
      case 'GET_ACTIVITY_INSTANCE_CONNECTED_PARTICIPANTS':
        return participantsOf(client.state.participants);
      case 'SUBSCRIBE':
        if (!this.#isAuthenticated) throw new CommandError(ErrorCode.invalidPermissions, 'Not authenticated');
        this.#subscriptions.add(evt);
        return { evt };
      case 'UNSUBSCRIBE':
        this.#subscriptions.delete(evt);
        return { evt };
      case 'SET_ORIENTATION_LOCK_STATE':
      case 'CAPTURE_LOG':
        return null;
      default:
        throw new CommandError(ErrorCode.unknownCommand, `The playground does not know the command ${cmd}`);
    }
  }
}
