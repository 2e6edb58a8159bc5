import type { ReactElement } from 'react';
import { dashboardMessages } from '#domain/messages/admin-dashboard.ts';
import { formatDayAndTime } from '#domain/shared/dates.ts';
import type { Dashboard } from '#machines/books/dashboard.ts';
import { Alert } from '#ui/kit/alert.tsx';

const text = dashboardMessages.stuckMail;

export function StuckMail({ mail }: { mail: NonNullable<Dashboard['stuckMail']> }): ReactElement {
  return (
    <Alert tone="warning" title={text.title} marginBlockEnd={{ base: '4', md: '6' }}>
      <p>
        {text.causes[mail.cause]} {mail.reply !== '' && text.reply(mail.reply)}
      </p>
      <p>
        {text.since(formatDayAndTime(mail.since))} {text.waiting(mail.waiting)} {text.advice}
      </p>
    </Alert>
  );
}
