import { Flex, Text } from '@chakra-ui/react';
import { Copy } from 'lucide-react';
import type { ReactElement } from 'react';
import { accountMessages } from '#domain/messages/account.ts';
import { formatDayAndTime } from '#domain/shared/dates.ts';
import { resetLinkForm } from '#machines/accounts/recovery.ts';
import { copyLink } from '#machines/shared/copy-link.ts';
import { useCommand } from '#ui/actors/use-command.ts';
import { useForm } from '#ui/actors/use-form.ts';
import { Button } from '#ui/kit/button.tsx';
import { Form } from '#ui/kit/form.tsx';
import { Panel } from '#ui/kit/panel.tsx';
import { TextField } from '#ui/kit/text-field.tsx';

const messages = accountMessages.resetLink;

export function ResetLinkPanel({ userId }: { userId: string }): ReactElement {
  const { values, failure, formProps } = useForm(resetLinkForm(userId));
  const { request } = useCommand();
  const { issued } = values;
  return (
    <Panel title={messages.title} marginBlockStart="5">
      <Form {...formProps} error={failure?.message}>
        <Text color="fg.muted">{messages.help}</Text>
        {issued && (
          <TextField
            name="resetLink"
            label={messages.label}
            hint={messages.validity(formatDayAndTime(issued.expiresAt))}
            value={issued.link}
            onChange={() => undefined}
            readOnly
            dir="ltr"
          />
        )}
        <Flex direction="column" gap="3">
          {issued && (
            <Button
              icon={<Copy />}
              onClick={() => {
                request(copyLink(issued.link, messages));
              }}
            >
              {messages.copy}
            </Button>
          )}
          <Button type="submit" variant="outline" loading={formProps.busy}>
            {issued ? messages.issueAgain : messages.issue}
          </Button>
        </Flex>
      </Form>
    </Panel>
  );
}
