import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { expect, inject, onTestFinished, test } from 'vitest';
import { postgresMessages as messages } from '#domain/messages/postgres.ts';
import { freePort } from '#tests/support/postgres-cluster.ts';
import { createDatabase, runSql, serverUrl } from '#tests/support/postgres.ts';
import { runCli } from '#tests/support/shop-process.ts';

async function urlOf(clauses?, statement?) {
  const { url, drop } = await createDatabase(clauses);
  onTestFinished(drop);
  if (statement) await runSql(url, statement);
  return url;
}

const changed = (parts) => Object.assign(new URL(serverUrl), parts).href;

async function withoutRights() {
  const username = `guest_${randomBytes(4).toString('hex')}`;
  const url = await urlOf(
    'template template0',
    `create user ${username} password 'secret'; revoke create on schema public from public`,
  );
  return Object.assign(new URL(url), { username, password: 'secret' }).href;
}

test.each([
  ['another kind of URL', () => 'mysql://shop:secret@127.0.0.1/shop', messages.urlInvalid],
  ['a bare # in the password', () => 'postgres://shop:se#cret@127.0.0.1/shop', messages.urlInvalid],
  [
    'no server',
    async () => changed({ port: await freePort() }),
    messages.unreachable('ECONNREFUSED'),
  ],
  ['a wrong password', () => changed({ password: 'secret' }), messages.signInRefused],
  ['a wrong name', () => changed({ pathname: '/nothing' }), messages.databaseMissing],
  ['a user without rights', withoutRights, messages.rightsMissing],
  [
    'a Latin-1 database',
    () => urlOf("template template0 encoding 'LATIN1'"),
    messages.wrongEncoding,
  ],
  [
    "another program's tables",
    () => urlOf('template template0', 'create table users ()'),
    messages.tablesTaken,
  ],
  [
    'newer data',
    () => urlOf(undefined, 'insert into migrations values (999, 0)'),
    messages.dataNewer,
  ],
])('%s is one plain line, without the password', async (_, url, line) => {
  const args = ['serve', '--port', '0', '--data', join(inject('scratch'), 'unopened')];
  const ended = await runCli(args, { env: { DATABASE_URL: await url() } });
  expect(ended).toEqual({ code: 1, stdout: '', stderr: `${line}\n` });
});
