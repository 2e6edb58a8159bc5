import { onTestFinished } from 'vitest';
import { readOutreach } from '#server/platform/mail/settings.ts';
import { sendNextMail } from '#server/workflows/mail/mailer.ts';
import { everyRow } from '#tests/api/support/every-row.ts';
import { startApi } from './api.ts';
import { startSmtp } from './smtp.ts';

export const PUBLIC_URL = 'https://boutique.example';

/** The real app and a real SMTP server. Mail leaves when the test calls `deliver`. */
export async function startMailingShop(options = {}) {
  const smtp = await startSmtp();
  const outreach = readOutreach({ publicUrl: PUBLIC_URL, smtpUrl: smtp.url });
  const api = await startApi({ ...options, outreach });
  onTestFinished(() => api.close());
  const logged = [];
  const record = (details, message) => logged.push({ ...details, message });
  const sendNext = (changes) =>
    sendNextMail({ ...api.shop, ...changes }, { warn: record, error: record });
  async function deliver(changes) {
    if (await sendNext(changes)) await deliver(changes);
  }
  const outbox = () => api.db.selectFrom('outbox').selectAll().execute();
  return { api, smtp, logged, deliver, outbox };
}

/** Every row of every table, as one text. Invoices are left out: they keep a name for good. */
export async function dumpOf(db) {
  const { invoices, ...others } = await everyRow(db);
  return Object.values(others).flat().join('\n');
}
