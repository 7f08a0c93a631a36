import { readdirSync } from 'node:fs';
import { basename, join, relative } from 'node:path';
import { parseCampaign } from '../game/content/parse.ts';
import type { SourceFile } from '../game/content/sources.ts';
import type { Campaign } from '../game/kernel/campaign.ts';
import { readCached, writeCached } from './bundled-cache.ts';
import { Failure, messageOf } from './failure.ts';
import { PACKAGE_FOLDER, readText } from './files.ts';

export function bundledFolders(): string[] {
  const root = join(PACKAGE_FOLDER, 'campaigns');
  return readdirSync(root, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => join(root, name));
}

/** Editors and macOS leave hidden files beside the real ones. */
function isContentFile(path: string): boolean {
  return /\.ya?ml$/i.test(path) && !/(^|[\\/])\./.test(path);
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) =>
      name.replaceAll('\\', '/'),
    );
  } catch (cause) {
    throw new Failure(`Cannot read the campaign folder ${folder}: ${messageOf(cause)}`, { cause });
  }
}

const bundled = new Map<string, Campaign>();

/** Kept, so that a campaign which is borrowed from is parsed once. */
function readBundled(folder: string): Campaign {
  const campaign = bundled.get(folder) ?? readCampaignFolder(folder);
  bundled.set(folder, campaign);
  return campaign;
}

function filesIn(folder: string): SourceFile[] {
  // The order of the files is the order of their entries, and a seed must mean the same on every system.
  const paths = namesIn(folder)
    .filter(isContentFile)
    .sort()
    .map((name) => join(folder, name));
  if (paths.length === 0) throw new Failure(`${folder} holds no .yaml files`);
  return paths.map((path) => ({ name: relative('.', path), text: readText(path) }));
}

export function readCampaignFolder(folder: string): Campaign {
  return parseCampaign(filesIn(folder), (id) => {
    const lender = bundledFolders().find((other) => basename(other) === id && other !== folder);
    return lender ? readBundled(lender) : undefined;
  });
}

/** For the build. */
export function cacheBundledCampaigns(): void {
  writeCached(bundledFolders().map(filesIn), bundledFolders().map(readBundled));
}

export function readBundledCampaigns(): Campaign[] {
  const cached = bundled.size === 0 ? readCached(bundledFolders().map(filesIn)) : undefined;
  const campaigns = cached ?? bundledFolders().map(readBundled);
  const ids = campaigns.map(({ about }) => about.id);
  const repeated = ids.find((id, index) => ids.indexOf(id) !== index);
  if (repeated) throw new Failure(`Two campaigns have the id "${repeated}"`);
  return campaigns;
}

export function findBundledCampaign(wanted: string): Campaign {
  const campaigns = readBundledCampaigns();
  const campaign = campaigns.find(({ about }) => about.id === wanted.trim().toLowerCase());
  if (campaign) return campaign;
  throw new Failure(
    `There is no campaign "${wanted}". Try: ${campaigns.map(({ about }) => about.id).join(', ')}`,
  );
}
