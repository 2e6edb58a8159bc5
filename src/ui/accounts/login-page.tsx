import { useSelector } from '@xstate/react';
import type { ReactElement } from 'react';
import { useApp, useTexts } from '#ui/actors/app-context.ts';
import dogUrl from '#ui/art/dog.svg';
import { Alert } from '#ui/kit/alert.tsx';
import { Entrance } from './entrance.tsx';
import { SignInForm } from './sign-in-form.tsx';

export default function LoginPage(): ReactElement {
  const messages = useTexts().account.login;
  const hasExpired = useSelector(useApp().actors.auth, (auth) =>
    auth.matches({ visitor: 'expired' }),
  );
  return (
    <Entrance
      texts={messages}
      art={dogUrl}
      other={{ page: '/register', question: messages.noAccount, label: messages.register }}
    >
      <SignInForm>{hasExpired && <Alert>{messages.expired}</Alert>}</SignInForm>
    </Entrance>
  );
}
