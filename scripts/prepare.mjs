// Installs whatever is missing, then builds, so that `npm start` and `npm test` work on a fresh clone.
import { spawnSync } from 'node:child_process';
import { chmodSync, existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

function runNode(...args) {
  // Output goes to standard error, because `npm pack` prints its result on standard output.
  const { status } = spawnSync(process.execPath, args, { stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

function isInstalled([folder, { version, optional, devOptional }]) {
  if (folder === '' || optional || devOptional) return true;
  const manifest = join(folder, 'package.json');
  return existsSync(manifest) && readJson(manifest).version === version;
}

function install() {
  // `install` keeps a compiled SQLite, which `ci` would throw away. The flags undo settings
  // inherited from the outer npm: NODE_ENV=production, a global install, `pack --dry-run`.
  const flags = ['--include=dev', '--global=false', '--location=project', '--dry-run=false'];
  process.env.GATEBOUND_INSTALLING = '1';
  runNode(process.env.npm_execpath, 'install', '--no-save', '--no-audit', '--no-fund', ...flags);
}

function build() {
  runNode('node_modules/typescript/bin/tsc');
  // Pruned rather than emptied first, because a running bot still loads modules from it.
  for (const name of readdirSync('dist', { recursive: true })) {
    const isCompiled = name.endsWith('.js') && !name.startsWith('page');
    if (isCompiled && !existsSync(name.replace(/\.js$/, '.ts'))) rmSync(join('dist', name));
  }
  chmodSync(readJson('package.json').bin.gatebound, 0o755);
}

async function bundlePage() {
  // Imported late, because on a fresh clone it has only just been installed.
  const esbuild = await import('esbuild');
  await esbuild.build({
    entryPoints: ['index.html', 'gate.svg', 'main.tsx', 'style.css'].map(
      (name) => `src/playground/page/${name}`,
    ),
    outdir: 'dist/page',
    loader: { '.html': 'copy', '.svg': 'copy', '.woff2': 'file' },
    target: ['chrome111', 'firefox121', 'safari16.4'],
    format: 'esm',
    bundle: true,
    minify: true,
  });
}

/** A campaign with a mistake is left for the start, or `gatebound check`, to report. */
async function cacheCampaigns() {
  rmSync('dist/src/app/bundled-campaigns.json', { force: true });
  const { cacheBundledCampaigns } = await import('../dist/src/app/campaign-files.js');
  try {
    cacheBundledCampaigns();
  } catch (error) {
    console.error(`The campaigns were not cached: ${error.message}`);
  }
}

// The install above runs this script again, as `prepare`.
if (!process.env.GATEBOUND_INSTALLING) {
  if (!Object.entries(readJson('package-lock.json').packages).every(isInstalled)) install();
  await bundlePage();
  build();
  await cacheCampaigns();
}
