import { checkEmail } from '#domain/accounts/account.ts';
import { mailLink } from '#domain/settings/contact-links.ts';
import { onlyErrors } from '#domain/shared/failure.ts';
import { isBlank } from '#domain/shared/text.ts';
import { phrase, type Phrase } from '#domain/texts/texts.ts';
import type { FormDefinition } from './form.ts';

/** Some mail programs cut a long link short without saying so. */
const MAX_MESSAGE_LENGTH = 1200;

type ContactValues = Record<'email' | 'message', string>;

function checkMessage(message: string): Phrase | undefined {
  if (isBlank(message)) return phrase('info.contact.messageRequired');
  return message.length > MAX_MESSAGE_LENGTH
    ? phrase('info.contact.messageTooLong', MAX_MESSAGE_LENGTH)
    : undefined;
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
      const text = app.texts.info.contact;
      const body = isBlank(email) ? message : `${message}\n\n${text.replyTo(email.trim())}`;
      return Promise.resolve(mailLink(app.settings().email, { subject: text.subject, body }));
    },
    conclude: (link) => {
      openMail(link);
    },
  };
}
