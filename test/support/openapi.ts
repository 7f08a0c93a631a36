import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Ajv2020, ValidateFunction } from 'ajv/dist/2020.js';

type Request = { method: string; path: string; body: unknown };

const specPath = process.env.DISCORD_OPENAPI;

/** Whether DISCORD_OPENAPI names a copy of `specs/openapi.json` from discord/discord-api-spec. */
export const hasOpenApi: boolean = Boolean(specPath);

if (!specPath)
  process.stderr.write(
    "DISCORD_OPENAPI is not set, so no payload is checked against Discord's OpenAPI file.\n",
  );
else if (!existsSync(specPath)) throw new Error(`DISCORD_OPENAPI names ${specPath}, which does not exist`);

// One schema for each callback type, rather than the file's union, so that only those in use get compiled.
const CALLBACK_SCHEMAS: Record<number, string> = {
  1: 'PongInteractionCallbackRequest',
  4: 'CreateMessageInteractionCallbackRequest',
  5: 'CreateMessageInteractionCallbackRequest',
  6: 'UpdateMessageInteractionCallbackRequest',
  7: 'UpdateMessageInteractionCallbackRequest',
  8: 'ApplicationCommandAutocompleteCallbackRequest',
  9: 'ModalInteractionCallbackRequest',
  12: 'LaunchActivityInteractionCallbackRequest',
};
const MESSAGE_ROUTES: [route: RegExp, schema: string][] = [
  [/^PATCH .*\/webhooks\/[^/]+\/[^/]+\/messages\/[^/]+$/, 'IncomingWebhookUpdateRequestPartial'],
  [/^POST .*\/webhooks\/[^/]+\/[^/]+$/, 'IncomingWebhookRequestPartial'],
  [/^POST .*\/channels\/[^/]+\/messages$/, 'MessageCreateRequest'],
  [/^PATCH .*\/channels\/[^/]+\/messages\/[^/]+$/, 'MessageEditRequestPartial'],
];
const MAX_BULK_COMMANDS = 130;

/** How a request's body breaks Discord's OpenAPI file. Empty if it does not, or if there is no file. */
export function openApiFaults({ method, path, body }: Request): string[] {
  if (!hasOpenApi) return [];
  const route = `${method} ${path.split('?')[0]}`;
  if (/^POST .*\/interactions\/.+\/callback$/.test(route)) return callbackFaults(body);
  if (/^PUT .*\/applications\/.+\/commands$/.test(route)) return commandFaults(body);
  const schema = MESSAGE_ROUTES.find(([pattern]) => pattern.test(route))?.[1];
  return schema ? schemaFaults(schema, body) : [];
}

function callbackFaults(body: unknown): string[] {
  const type = (body as { type?: number } | undefined)?.type;
  const schema = CALLBACK_SCHEMAS[type ?? 0];
  return schema ? schemaFaults(schema, body) : [`/type ${type} is not a callback type`];
}

function commandFaults(body: unknown): string[] {
  if (!Array.isArray(body) || body.length > MAX_BULK_COMMANDS) {
    return [`must be an array of at most ${MAX_BULK_COMMANDS} commands`];
  }
  return body.flatMap((command, index) => {
    // The documentation makes this field a string, and the file makes it an integer.
    const permissions = command?.default_member_permissions;
    const asInFile =
      typeof permissions === 'string'
        ? { ...command, default_member_permissions: Number(permissions) }
        : command;
    return schemaFaults('ApplicationCommandUpdateRequest', asInFile).map((fault) => `/${index}${fault}`);
  });
}

function schemaFaults(name: string, body: unknown): string[] {
  const validate = validatorFor(name);
  if (validate(body)) return [];
  return [...new Set(validate.errors?.map(({ instancePath, message }) => `${instancePath} ${message}`))];
}

let ajv: Ajv2020 | undefined;
const validators = new Map<string, ValidateFunction>();

function validatorFor(name: string): ValidateFunction {
  ajv ??= loadSpec();
  const validate = validators.get(name) ?? ajv.compile({ $ref: `discord#/components/schemas/${name}` });
  validators.set(name, validate);
  return validate;
}

function loadSpec(): Ajv2020 {
  // Required here rather than imported, so that a run without the file never loads Ajv.
  const require = createRequire(import.meta.url);
  const loaded: Ajv2020 = new (require('ajv/dist/2020'))({
    strict: false,
    meta: false,
    validateSchema: false,
    inlineRefs: false,
    code: { optimize: false },
    formats: { snowflake: true, nonce: true },
  });
  require('ajv-formats')(loaded);
  const { schemas } = JSON.parse(readFileSync(specPath ?? '', 'utf8')).components;
  return loaded.addSchema({ components: { schemas } }, 'discord');
}
