import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const DEBIAN_VERSIONS = '/usr/lib/postgresql';
const MISSING =
  'These tests need the PostgreSQL server. Install it (Debian: "sudo apt-get install postgresql"), or put initdb on the PATH.';

const isRoot = process.getuid?.() === 0;

function findFolder(): string | undefined {
  const versions = existsSync(DEBIAN_VERSIONS) ? readdirSync(DEBIAN_VERSIONS) : [];
  const newestFirst = versions.sort((one, other) => Number(other) - Number(one));
  return [
    ...newestFirst.map((version) => join(DEBIAN_VERSIONS, version, 'bin')),
    ...(process.env.PATH ?? '').split(delimiter),
  ].find((folder) => ['initdb', 'postgres'].every((name) => existsSync(join(folder, name))));
}

function install(): void {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  for (const args of [['update'], ['install', '--no-install-recommends', 'postgresql']]) {
    execFileSync('apt-get', ['-qq', '-y', ...args], { env, stdio: 'inherit' });
  }
}

/** The path of one of PostgreSQL's programs. Root gets Debian's package when they are missing. */
export function postgresProgram(name: string): string {
  if (!findFolder() && isRoot && existsSync('/usr/bin/apt-get')) install();
  const folder = findFolder();
  if (!folder) throw new Error(MISSING);
  return join(folder, name);
}

/** PostgreSQL refuses to run as root, which hands it to the account that its package made. */
export function serverAccount(): { uid: number; gid: number } | undefined {
  if (!isRoot) return undefined;
  const id = (flag: string): number => Number(execFileSync('id', [flag, 'postgres']));
  return { uid: id('-u'), gid: id('-g') };
}
