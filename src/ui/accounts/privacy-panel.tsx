import { Flex, Text } from '@chakra-ui/react';
import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import { hasErrors } from '#domain/shared/failure.ts';
import { accountDeletionForm, downloadPersonalData } from '#machines/accounts/privacy.ts';
import { useTexts } from '#ui/actors/app-context.ts';
import { useCommand } from '#ui/actors/use-command.ts';
import { useDisclosure } from '#ui/actors/use-disclosure.ts';
import { useForm } from '#ui/actors/use-form.ts';
import { Button } from '#ui/kit/button.tsx';
import { Dialog } from '#ui/kit/dialog.tsx';
import { Form } from '#ui/kit/form.tsx';
import { Panel } from '#ui/kit/panel.tsx';
import { PasswordField } from '#ui/kit/password-field.tsx';

export function PrivacyPanel(): ReactElement {
  const { privacy: messages } = useTexts().account;
  const { request, isBusy } = useCommand();
  const { isOpen, toggle, dismiss } = useDisclosure();
  return (
    <Panel title={messages.title} marginBlockStart="10">
      <Text color="fg.muted" marginBlockEnd="5">
        {messages.help}
      </Text>
      <Flex direction={{ base: 'column', sm: 'row' }} wrap="wrap" gap="3">
        <Button
          variant="outline"
          icon={<Download />}
          loading={isBusy}
          onClick={() => {
            request(downloadPersonalData);
          }}
        >
          {messages.download}
        </Button>
        <Button variant="ghost" tone="danger" onClick={toggle}>
          {messages.delete}
        </Button>
      </Flex>
      <Dialog open={isOpen} title={messages.question} onClose={dismiss}>
        <DeletionForm onCancel={dismiss} />
      </Dialog>
    </Panel>
  );
}

function DeletionForm({ onCancel }: { onCancel: () => void }): ReactElement {
  const texts = useTexts();
  const { privacy: messages, profile } = texts.account;
  const { field, errors, failure, formProps } = useForm(accountDeletionForm);
  return (
    <Form {...formProps} error={hasErrors(errors) ? undefined : failure?.messageIn(texts)}>
      <Text>{messages.consequences}</Text>
      <PasswordField
        {...field('currentPassword')}
        label={profile.currentPassword}
        required
        autoComplete="current-password"
      />
      <Flex direction="column" gap="2">
        <Button variant="outline" disabled={formProps.busy} onClick={onCancel}>
          {messages.keep}
        </Button>
        <Button type="submit" tone="danger" loading={formProps.busy}>
          {messages.confirm}
        </Button>
      </Flex>
    </Form>
  );
}
