import type { ReactElement } from 'react';
import { registrationForm } from '#machines/accounts/sign-in.ts';
import { useTexts } from '#ui/actors/app-context.ts';
import { useForm } from '#ui/actors/use-form.ts';
import catUrl from '#ui/art/cat.svg';
import { Button } from '#ui/kit/button.tsx';
import { Form } from '#ui/kit/form.tsx';
import { Entrance } from './entrance.tsx';
import { FailureHeading } from './failure-heading.tsx';
import { NewAccountFields } from './new-account-fields.tsx';

export default function RegisterPage(): ReactElement {
  const messages = useTexts().account.register;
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
