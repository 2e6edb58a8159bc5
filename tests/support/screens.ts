// Runs the shared form, command and request machines as a screen does, on the whole app.
import { onTestFinished } from 'vitest';
import { createActor, waitFor } from 'xstate';
import { createApp } from '#machines/app.ts';
import { commandMachine } from '#machines/shared/command.ts';
import { formMachine } from '#machines/shared/form.ts';
import { requestMachine } from '#machines/shared/request.ts';
import { createPorts } from './device.ts';

const settled = (actor) => waitFor(actor, (snapshot) => !snapshot.hasTag('busy'));

export const success = (text) => ({ tone: 'success', text });

/** The started app, signed in as `account` if there is one, with no call or notice yet. */
export async function openApp(server, account, options) {
  const stored = account ? { userInfo: account.userInfo } : {};
  const ports = createPorts(server, { stored, ...options });
  const app = createApp(ports);
  onTestFinished(app.stop);
  await settled(app.actors.auth);
  const { settings } = app.actors;
  await waitFor(settings, ({ children }) => Object.keys(children).length === 0);
  ports.wire.calls.length = 0;
  const notices = [];
  return {
    ...app,
    notices,
    notify: (notice) => void notices.push(notice),
    user: () => app.actors.auth.getSnapshot().context.user,
    sent: () => ports.wire.calls.map(({ name, body }) => (body ? [name, body] : [name])),
  };
}

/** Types `values` over the form's first ones, submits, and answers the form's context. */
export async function submit(app, definition, values = {}) {
  const form = createActor(formMachine, { input: { app, definition } }).start();
  for (const [name, value] of Object.entries(values)) {
    form.send({ type: 'field.changed', name, value });
  }
  form.send({ type: 'form.submitted' });
  const { context, value } = await settled(form);
  return { ...context, state: value.open };
}

/** Presses the command's button, agrees if asked, and answers the question. */
export async function carryOut(app, command) {
  const actor = createActor(commandMachine, { input: { app } }).start();
  actor.send({ type: 'command.requested', command });
  const wasAsked = actor.getSnapshot().matches('confirming');
  actor.send({ type: 'command.confirmed' });
  await settled(actor);
  return wasAsked ? command.confirmation : undefined;
}

export async function read(app, query) {
  const actor = createActor(requestMachine, { input: { app, query } }).start();
  const { data, failure } = (await settled(actor)).context;
  if (failure) throw failure;
  return data;
}
