// The import's calls, as its screen makes them.
import { setTimeout as pause } from 'node:timers/promises';
import { expect } from 'vitest';

export const sheetOf = (...lines) => Buffer.from(lines.join('\n'));

const urlOf = ({ _id }) => `/api/imports/${_id}`;

export async function send(admin, bytes, filename = 'catalogue.csv') {
  const { status, body } = await admin.upload(bytes, { to: '/api/imports', filename });
  expect(status, body.message).toBe(201);
  return body;
}

/** Reads the import until its work has ended. */
export async function settled(admin, started) {
  for (;;) {
    const { status, body } = await admin.get(urlOf(started));
    expect(status, body.message).toBe(200);
    if (!['previewing', 'applying', 'undoing'].includes(body.status)) return body;
    await pause(5);
  }
}

/** `step` is `preview`, `apply` or `undo`. */
export async function perform(admin, started, step, choices) {
  const { status, body } = await admin.post(`${urlOf(started)}/${step}`, choices);
  expect(status, body.message).toBe(200);
  return settled(admin, started);
}

export async function previewed(admin, bytes, choices = {}) {
  return perform(admin, await send(admin, bytes), 'preview', choices);
}

export async function applied(admin, bytes, choices) {
  const done = await perform(admin, await previewed(admin, bytes, choices), 'apply');
  expect(done.status, done.failure).toBe('applied');
  return done;
}

/** `path` is `changes`, `remarks` or `refused`, with its query. */
export const detailOf = (admin, started, path) => admin.get(`${urlOf(started)}/${path}`);
