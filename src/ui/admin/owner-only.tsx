import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { mayOpen } from '#domain/accounts/roles.ts';
import { staffMessages } from '#domain/messages/staff.ts';
import { DESK_PATH } from '#domain/shared/admin-links.ts';
import { screenAt } from '#domain/shared/screens.ts';
import { useUser } from '#ui/actors/app-context.ts';
import { ButtonLink } from '#ui/kit/button-link.tsx';
import { EmptyState } from '#ui/kit/empty-state.tsx';
import { Page } from '#ui/kit/page.tsx';

const messages = staffMessages.ownerOnly;

/** Shows the staff a refusal in place of a screen that is not theirs. */
export function OwnerOnly({ children }: { children: ReactNode }): ReactNode {
  const [path] = useLocation();
  const user = useUser();
  if (mayOpen(user, path) || screenAt(path) === undefined) return children;
  return (
    <Page title={messages.title} heading={null}>
      <EmptyState
        illustration="lost"
        title={messages.title}
        titleAs="h1"
        action={<ButtonLink href={DESK_PATH}>{messages.toDesk}</ButtonLink>}
      >
        {messages.text}
      </EmptyState>
    </Page>
  );
}
