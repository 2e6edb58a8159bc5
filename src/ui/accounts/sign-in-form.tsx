import type { ReactElement, ReactNode } from 'react';
import { FORGOT_PASSWORD_PATH } from '#domain/shared/links.ts';
import { signInForm } from '#machines/accounts/sign-in.ts';
import { useTexts } from '#ui/actors/app-context.ts';
import { useForm } from '#ui/actors/use-form.ts';
import { Button } from '#ui/kit/button.tsx';
import { Form } from '#ui/kit/form.tsx';
import { PasswordField } from '#ui/kit/password-field.tsx';
import { TextField } from '#ui/kit/text-field.tsx';
import { TextLink } from '#ui/kit/text-link.tsx';
import { FailureHeading } from './failure-heading.tsx';

interface SignInFormProps {
  /** The e-mail of an interrupted session, whose screen no link may replace. */
  resuming?: string;
  children?: ReactNode;
}

export function SignInForm({ resuming, children }: SignInFormProps): ReactElement {
  const { fields, login: messages } = useTexts().account;
  const initialValues = { ...signInForm.initialValues, email: resuming ?? '' };
  const { field, failure, formProps } = useForm({ ...signInForm, initialValues });
  return (
    <Form {...formProps}>
      {children}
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
        data-autofocus
      />
      <Button type="submit" size="lg" loading={formProps.busy}>
        {messages.submit}
      </Button>
      <TextLink
        href={FORGOT_PASSWORD_PATH}
        target={resuming && '_blank'}
        standalone
        alignSelf="center"
        marginBlock="-3"
      >
        {messages.forgot}
      </TextLink>
    </Form>
  );
}
