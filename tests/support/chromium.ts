import { spawnSync } from 'node:child_process';
import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type Browser } from 'playwright-core';
import { inProject } from '../../scripts/lib/project.js';

// The headless shell is the same engine without the browser's own interface, and starts much faster.
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome-stable',
  'google-chrome',
  'chrome',
];

const PACKAGE_MANAGERS = {
  'apt-get': [['update'], ['install', '-y', '--no-install-recommends', 'chromium-headless-shell']],
  dnf: [['install', '-y', 'chromium']],
  apk: [['add', 'chromium']],
  pacman: [['-S', '--noconfirm', 'chromium']],
  zypper: [['--non-interactive', 'install', 'chromium']],
};

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

function onPath(names: string[]): string[] {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const suffix = process.platform === 'win32' ? '.exe' : '';
  return names
    .flatMap((name) => folders.map((folder) => join(folder, name + suffix)))
    .filter(isExecutable);
}

/** A file can be there and not run: Ubuntu's stub for a snap, or a download without its libraries. */
function runs(path: string): boolean {
  if (!isExecutable(path)) return false;
  // On Windows, --version opens a window.
  return process.platform === 'win32' || spawnSync(path, ['--version']).status === 0;
}

function fromPlaywright(): string | undefined {
  const path = chromium.executablePath();
  if (!isExecutable(path)) {
    console.error("No Chromium on PATH: trying Playwright's download…");
    const cli = inProject('node_modules/playwright-core/cli.js');
    spawnSync(process.execPath, [cli, 'install', '--no-shell', 'chromium'], { stdio: 'ignore' });
  }
  return runs(path) ? path : undefined;
}

function fromPackageManager(): string | undefined {
  const found = Object.entries(PACKAGE_MANAGERS).find(([name]) => onPath([name]).length > 0);
  if (!found || process.getuid?.() !== 0) return undefined;
  const [manager, commands] = found;
  console.error(`Installing Chromium with ${manager}…`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  for (const args of commands) spawnSync(manager, args, { env, stdio: ['ignore', 'ignore', 2] });
  return onPath(NAMES).find(runs);
}

/** The path of a Chromium that runs, installed first if need be. */
export function findChromium(): string {
  const chosen = process.env.CHROME_PATH;
  if (chosen) {
    if (runs(chosen)) return chosen;
    throw new Error(`CHROME_PATH (${chosen}) does not run: point it at Chromium, or unset it.`);
  }
  const path = onPath(NAMES).find(runs) ?? fromPlaywright() ?? fromPackageManager();
  if (path) return path;
  throw new Error(
    'The browser tests need Chromium: install it (Debian: sudo apt install chromium), or set CHROME_PATH.',
  );
}

export function launchChromium(
  executablePath = findChromium(),
  args: string[] = [],
): Promise<Browser> {
  // Playwright already turns off the sandbox, updates, sync and background networking.
  return chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic', ...args] });
}
