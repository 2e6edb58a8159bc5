import { Stack } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import { forgotPasswordForm } from '#machines/accounts/recovery.ts';
import { useTexts } from '#ui/actors/app-context.ts';
import { useForm } from '#ui/actors/use-form.ts';
import { Alert } from '#ui/kit/alert.tsx';
import { ButtonLink } from '#ui/kit/button-link.tsx';
import { Button } from '#ui/kit/button.tsx';
import { Form } from '#ui/kit/form.tsx';
import { Page } from '#ui/kit/page.tsx';
import { TextField } from '#ui/kit/text-field.tsx';
import { FailureHeading } from './failure-heading.tsx';

export default function ForgotPasswordPage(): ReactElement {
  const { fields, forgot: messages } = useTexts().account;
  const { values, field, failure, formProps, isSaved } = useForm(forgotPasswordForm);
  return (
    <Page
      title={messages.title}
      intro={messages.intro}
      back={{ href: '/login', label: messages.back }}
      measure="narrow"
    >
      <Form {...formProps}>
        <FailureHeading failure={failure} />
        <TextField
          {...field('email')}
          label={fields.email}
          required
          type="email"
          dir="ltr"
          autoComplete="username"
        />
        <Button
          type="submit"
          size="lg"
          variant={isSaved ? 'outline' : 'solid'}
          loading={formProps.busy}
        >
          {messages.submit}
        </Button>
        {isSaved && (values.byEmail ? <Sent /> : <AskTheShop />)}
      </Form>
    </Page>
  );
}

function Sent(): ReactElement {
  const { forgot: messages } = useTexts().account;
  return (
    <Alert tone="success" title={messages.sentTitle}>
      {messages.sent}
    </Alert>
  );
}

function AskTheShop(): ReactElement {
  const { forgot: messages } = useTexts().account;
  return (
    <Stack gap="5">
      <Alert title={messages.askTheShopTitle}>{messages.askTheShop}</Alert>
      <ButtonLink href="/contactus" size="lg">
        {messages.contact}
      </ButtonLink>
    </Stack>
  );
}
