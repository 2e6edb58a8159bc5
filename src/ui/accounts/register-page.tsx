import type { ReactElement } from 'react';
import { accountMessages } from '#domain/messages/account.ts';
import { registrationForm } from '#machines/accounts/sign-in.ts';
import { useForm } from '#ui/actors/use-form.ts';
import catUrl from '#ui/art/cat.svg';
import { Button } from '#ui/kit/button.tsx';
import { Form } from '#ui/kit/form.tsx';
import { Entrance } from './entrance.tsx';
import { FailureHeading } from './failure-heading.tsx';
import { NewAccountFields } from './new-account-fields.tsx';

const messages = accountMessages.register;

export default function RegisterPage(): ReactElement {
  const { field, failure, formProps } = useForm(registrationForm);
  return (
    <Entrance
      texts={messages}
      art={catUrl}
      other={{ page: '/login', question: messages.hasAccount, label: messages.login }}
    >
      <Form {...formProps}>
        <FailureHeading failure={failure} />
        <NewAccountFields field={field} />
        <Button type="submit" size="lg" loading={formProps.busy}>
          {messages.submit}
        </Button>
      </Form>
    </Entrance>
  );
}
