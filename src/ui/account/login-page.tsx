import { useSelector } from '@xstate/react';
import type { ReactElement } from 'react';
import { FORGOT_PASSWORD_PATH } from '#domain/links.ts';
import { accountMessages } from '#domain/messages/account.ts';
import { signInForm } from '#machines/account/sign-in.ts';
import { useApp } from '#ui/actors/app-context.ts';
import { useForm } from '#ui/actors/use-form.ts';
import dogUrl from '#ui/art/dog.svg';
import { Alert } from '#ui/kit/alert.tsx';
import { Button } from '#ui/kit/button.tsx';
import { Form } from '#ui/kit/form.tsx';
import { PasswordField } from '#ui/kit/password-field.tsx';
import { TextField } from '#ui/kit/text-field.tsx';
import { TextLink } from '#ui/kit/text-link.tsx';
import { Entrance } from './entrance.tsx';
import { FailureHeading } from './failure-heading.tsx';

const { fields, login: messages } = accountMessages;

export default function LoginPage(): ReactElement {
  const { field, failure, formProps } = useForm(signInForm);
  const hasExpired = useSelector(useApp().actors.auth, (auth) =>
    auth.matches({ visitor: 'expired' }),
  );
  return (
    <Entrance
      texts={messages}
      art={dogUrl}
      other={{ page: '/register', question: messages.noAccount, label: messages.register }}
    >
      <Form {...formProps}>
        {hasExpired && <Alert>{messages.expired}</Alert>}
        <FailureHeading failure={failure} />
        <TextField
          {...field('email')}
          label={fields.email}
          required
          type="email"
          dir="ltr"
          autoComplete="username"
        />
        <PasswordField
          {...field('password')}
          label={fields.password}
          required
          autoComplete="current-password"
        />
        <Button type="submit" size="lg" loading={formProps.busy}>
          {messages.submit}
        </Button>
        <TextLink href={FORGOT_PASSWORD_PATH} standalone alignSelf="center" marginBlock="-3">
          {messages.forgot}
        </TextLink>
      </Form>
    </Entrance>
  );
}
