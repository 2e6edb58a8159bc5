import { checkEmail } from '#domain/accounts/account.ts';
import { infoMessages } from '#domain/messages/info.ts';
import { mailLink } from '#domain/settings/contact-links.ts';
import { onlyErrors } from '#domain/shared/failure.ts';
import { isBlank } from '#domain/shared/text.ts';
import type { FormDefinition } from './form.ts';

/** Some mail programs cut a long link short without saying so. */
const MAX_MESSAGE_LENGTH = 1200;
const text = infoMessages.contact;

type ContactValues = Record<'email' | 'message', string>;

function checkMessage(message: string): string | undefined {
  if (isBlank(message)) return text.messageRequired;
  return message.length > MAX_MESSAGE_LENGTH ? text.messageTooLong(MAX_MESSAGE_LENGTH) : undefined;
}

/** Nothing goes to the server. The text stays in the form, in case no mail program opens. */
export function contactForm(
  openMail: (link: string) => void,
): FormDefinition<ContactValues, string> {
  return {
    initialValues: { email: '', message: '' },
    check: ({ email, message }) =>
      onlyErrors({
        email: isBlank(email) ? undefined : checkEmail(email),
        message: checkMessage(message),
      }),
    submit: ({ email, message }, app) => {
      const body = isBlank(email) ? message : `${message}\n\n${text.replyTo(email.trim())}`;
      return Promise.resolve(mailLink(app.settings().email, { subject: text.subject, body }));
    },
    conclude: (link) => {
      openMail(link);
    },
  };
}
