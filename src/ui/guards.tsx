import { useSelector } from '@xstate/react';
import { Fragment, type ReactNode } from 'react';
import { Redirect } from 'wouter';
import { worksTheDesk } from '#domain/accounts/roles.ts';
import { withRedirect } from '#domain/shared/links.ts';
import { useApp, useUser } from './actors/app-context.ts';

interface GuardProps {
  children: ReactNode;
}

/** Sends a visitor to sign in, and back. The screen starts afresh when the account changes. */
export function RequireUser({ children }: GuardProps): ReactNode {
  const { actors, navigation } = useApp();
  const user = useUser();
  const hasSignedOut = useSelector(actors.auth, (auth) => auth.matches({ visitor: 'signedOut' }));
  if (user !== undefined) return <Fragment key={user._id}>{children}</Fragment>;
  return (
    <Redirect replace to={withRedirect('/login', hasSignedOut ? '/' : navigation.current())} />
  );
}

/** Lets in the admins and the staff. The admin's routes then keep the staff to their screens. */
export function RequireStaff({ children }: GuardProps): ReactNode {
  const user = useUser();
  const isCustomer = user !== undefined && !worksTheDesk(user);
  // With a way back, the sign-in page would return a customer here for ever.
  return isCustomer ? <Redirect replace to="/login" /> : <RequireUser>{children}</RequireUser>;
}
