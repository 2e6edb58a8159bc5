import { Flex, Text } from '@chakra-ui/react';
import { Send } from 'lucide-react';
import type { ReactElement } from 'react';
import { contactForm } from '#machines/shared/contact-form.ts';
import { useTexts } from '#ui/actors/app-context.ts';
import { useForm } from '#ui/actors/use-form.ts';
import { openMailProgram } from '#ui/effects/open-mail-program.ts';
import { Alert } from '#ui/kit/alert.tsx';
import { Button } from '#ui/kit/button.tsx';
import { Form } from '#ui/kit/form.tsx';
import { Panel } from '#ui/kit/panel.tsx';
import { TextAreaField } from '#ui/kit/text-area-field.tsx';
import { TextField } from '#ui/kit/text-field.tsx';

export function MessagePanel({ mailbox }: { mailbox: string }): ReactElement {
  const text = useTexts().info.contact;
  const form = useForm(contactForm(openMailProgram));
  return (
    <Panel title={text.write}>
      <Form {...form.formProps}>
        <TextField
          label={text.email}
          type="email"
          autoComplete="email"
          optional
          hint={text.emailHint}
          {...form.field('email')}
        />
        <TextAreaField label={text.message} rows={9} {...form.field('message')} />
        <Flex direction={{ base: 'column', sm: 'row' }} align={{ sm: 'center' }} gap="4">
          <Button type="submit" icon={<Send />}>
            {text.send}
          </Button>
          <Text textStyle="small" color="fg.muted">
            {text.howItWorks}
          </Text>
        </Flex>
        {form.isSaved && <Alert title={text.opened}>{text.notOpened(mailbox)}</Alert>}
      </Form>
    </Panel>
  );
}
