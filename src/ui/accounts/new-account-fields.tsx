import type { ReactElement } from 'react';
import type { NewAccount } from '#machines/accounts/sign-in.ts';
import { useTexts } from '#ui/actors/app-context.ts';
import type { FieldBinding } from '#ui/actors/use-form.ts';
import { PasswordField } from '#ui/kit/password-field.tsx';
import { TextField } from '#ui/kit/text-field.tsx';

interface NewAccountFieldsProps {
  field: (name: keyof NewAccount) => FieldBinding<string>;
}

export function NewAccountFields({ field }: NewAccountFieldsProps): ReactElement {
  const labels = useTexts().account.fields;
  const password = field('password');
  return (
    <>
      <TextField
        {...field('name')}
        label={labels.name}
        required
        autoComplete="name"
        autoCapitalize="words"
      />
      <TextField
        {...field('email')}
        label={labels.email}
        required
        type="email"
        dir="ltr"
        autoComplete="email"
      />
      <PasswordField
        {...password}
        label={labels.password}
        // The error states the same rule.
        hint={password.error ? undefined : labels.passwordHint}
        required
        autoComplete="new-password"
      />
      <PasswordField
        {...field('confirmation')}
        label={labels.confirmation}
        required
        autoComplete="new-password"
      />
    </>
  );
}
