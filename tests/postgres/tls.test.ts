import { execFileSync } from 'node:child_process';
import { chown, chmod } from 'node:fs/promises';
import { join } from 'node:path';
import { onTestFinished, test } from 'vitest';
import { newFolder, refuses, succeeds } from '#tests/support/backups.ts';
import { startCluster } from '#tests/support/postgres-cluster.ts';
import { serverAccount } from '#tests/support/postgres-programs.ts';
import { runCli } from '#tests/support/shop-process.ts';

const SELF_SIGNED =
  'req -x509 -newkey rsa:2048 -nodes -subj /CN=shop -addext subjectAltName=IP:127.0.0.1,DNS:localhost';

test('a server with an authority of its own is trusted through sslrootcert', async () => {
  const [folder, dataDir, account] = [await newFolder(), await newFolder(), serverAccount()];
  const [key, authority] = [join(folder, 'key.pem'), join(folder, 'authority.pem')];
  execFileSync('openssl', [...SELF_SIGNED.split(' '), '-keyout', key, '-out', authority], {
    stdio: 'ignore',
  });
  await chmod(key, 0o600);
  if (account) for (const path of [folder, key]) await chown(path, account.uid, account.gid);
  const cluster = await startCluster([
    'ssl=on',
    `ssl_key_file=${key}`,
    `ssl_cert_file=${authority}`,
  ]);
  onTestFinished(() => cluster.dispose());
  const connect = (more) =>
    runCli(['create-admin', '--email', 'sami@example.com', '--data', dataDir], {
      input: 'Croquette7\n',
      env: { DATABASE_URL: `${cluster.url}?sslmode=verify-full${more}` },
    });

  await refuses(connect(''), 'son autorité avec sslrootcert');
  await refuses(connect(`&sslrootcert=${folder}/missing.pem`), 'missing.pem », que nomme');
  await succeeds(connect(`&sslrootcert=${authority}`));
});
