import { Grid, Stack, Text } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import type { User } from '#api/schema.d.ts';
import { changesCredentials, profileForm, type ProfileValues } from '#machines/accounts/profile.ts';
import { useTexts } from '#ui/actors/app-context.ts';
import { useForm, type FormView } from '#ui/actors/use-form.ts';
import { Button } from '#ui/kit/button.tsx';
import { Form } from '#ui/kit/form.tsx';
import { LeaveGuard } from '#ui/kit/leave-guard.tsx';
import { OutdatedAlert } from '#ui/kit/outdated-alert.tsx';
import { Panel } from '#ui/kit/panel.tsx';
import { PasswordField } from '#ui/kit/password-field.tsx';
import { FailureHeading } from './failure-heading.tsx';
import { LockedField } from './locked-field.tsx';

/** It stays mounted while the orders are shown, so that what was typed is there on return. */
export function ProfileForm({ user, isShown }: { user: User; isShown: boolean }): ReactElement {
  const texts = useTexts();
  const form = useForm(profileForm(user, texts));
  return (
    <>
      {isShown && <Fields form={form} />}
      <LeaveGuard when={form.isUnsaved} />
    </>
  );
}

function Fields({ form }: { form: FormView<ProfileValues> }): ReactElement {
  const { fields, profile: messages } = useTexts().account;
  const { values, errors, field, failure, changes, formProps } = form;
  return (
    <Form {...formProps}>
      <FailureHeading failure={failure} />
      <OutdatedAlert title={messages.outdated} changes={changes} />
      <Grid templateColumns={{ base: 'minmax(0, 1fr)', md: 'repeat(2, minmax(0, 1fr))' }} gap="5">
        <Panel title={messages.identity}>
          <Stack gap="5">
            <LockedField
              {...field('name')}
              label={fields.name}
              toggleLabel={messages.editName}
              required
              autoComplete="name"
            />
            <LockedField
              {...field('email')}
              label={fields.email}
              toggleLabel={messages.editEmail}
              required
              type="email"
              dir="ltr"
              autoComplete="email"
            />
          </Stack>
        </Panel>
        <Panel title={messages.passwordSection}>
          <Stack gap="5">
            <PasswordField
              {...field('password')}
              label={messages.newPassword}
              hint={errors.password ? undefined : fields.passwordHint}
              autoComplete="new-password"
            />
            <PasswordField
              {...field('confirmation')}
              label={fields.confirmation}
              autoComplete="new-password"
            />
            <Text textStyle="small" color="fg.muted">
              {messages.passwordHelp}
            </Text>
          </Stack>
        </Panel>
        {(changesCredentials(values) || errors.currentPassword) && (
          <Panel variant="sand">
            <PasswordField
              {...field('currentPassword')}
              label={messages.currentPassword}
              hint={messages.currentPasswordHint}
              autoComplete="current-password"
            />
          </Panel>
        )}
      </Grid>
      <Button type="submit" size="lg" alignSelf={{ md: 'start' }} loading={formProps.busy}>
        {messages.submit}
      </Button>
    </Form>
  );
}
