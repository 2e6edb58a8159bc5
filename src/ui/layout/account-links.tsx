import { useSelector } from '@xstate/react';
import { LogOut, UserRound } from 'lucide-react';
import type { ReactElement } from 'react';
import { useApp, useTexts, useUser } from '#ui/actors/app-context.ts';
import { ButtonLink } from '#ui/kit/button-link.tsx';
import { IconButton } from '#ui/kit/icon-button.tsx';
import { IconLink } from '#ui/kit/icon-link.tsx';

export function AccountLinks(): ReactElement {
  const text = useTexts().layout;
  const { auth } = useApp().actors;
  const isSigningOut = useSelector(auth, (snapshot) => snapshot.matches('signingOut'));
  if (useUser() === undefined) {
    return (
      <ButtonLink href="/login" variant="outline" size="sm" icon={<UserRound />} marginInline="1">
        {text.signIn}
      </ButtonLink>
    );
  }
  return (
    <>
      <IconLink href="/profile" label={text.profile} icon={<UserRound />} />
      <IconButton
        label={text.signOut}
        icon={<LogOut />}
        loading={isSigningOut}
        onClick={() => {
          auth.send({ type: 'signOut.requested' });
        }}
      />
    </>
  );
}
