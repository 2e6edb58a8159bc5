import { once } from 'node:events';
import PostalMime from 'postal-mime';
import { SMTPServer } from 'smtp-server';
import { onTestFinished } from 'vitest';

const refusal = (responseCode, text) => Object.assign(new Error(text), { responseCode });

/** A real SMTP server for one test. `mode` is 'accepting', 'hanging', 'busy', 'refusing' or a reply. */
export async function startSmtp() {
  let server;
  let port = 0;
  const smtp = {
    mode: 'accepting',
    mails: [],
    hung: 0,
    logins: 0,
    get url() {
      return `smtp://127.0.0.1:${port}`;
    },
    async start() {
      server = new SMTPServer({
        authOptional: true,
        allowInsecureAuth: true,
        disabledCommands: ['STARTTLS'],
        disableReverseLookup: true,
        closeTimeout: 1,
        onAuth(_credentials, _session, answer) {
          smtp.logins += 1;
          answer(null, { user: 'shop' });
        },
        onRcptTo({ address }, _session, answer) {
          if (smtp.mode === 'hanging') smtp.hung += 1;
          else if (smtp.mode === 'busy') answer(refusal(451, `Later for ${address}`));
          else if (smtp.mode === 'refusing') answer(refusal(550, `No ${address} here`));
          else if (smtp.mode === 'accepting') answer();
          else answer(refusal(parseInt(smtp.mode), smtp.mode.slice(4)));
        },
        async onData(stream, { envelope }, answer) {
          const mail = await PostalMime.parse(Buffer.concat(await stream.toArray()));
          smtp.mails.push({ ...mail, recipients: envelope.rcptTo.map(({ address }) => address) });
          answer();
        },
      });
      // A client that is killed resets its connection.
      server.on('error', () => undefined);
      const listener = server.listen(port, '127.0.0.1');
      await once(listener, 'listening');
      ({ port } = listener.address());
    },
    stop: () => new Promise((resolve) => server.close(resolve)),
  };
  await smtp.start();
  onTestFinished(smtp.stop);
  return smtp;
}
