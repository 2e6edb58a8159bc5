import type { ReactElement } from 'react';
import { adminSettingsMessages } from '#domain/messages/admin-settings.ts';
import { CheckboxField } from '#ui/kit/checkbox-field.tsx';
import { Section, type SectionProps } from './section.tsx';

const messages = adminSettingsMessages.orders;

export function OrdersSection({ form }: SectionProps): ReactElement {
  return (
    <Section id="orders">
      <CheckboxField
        {...form.field('guestCheckout')}
        label={messages.guests}
        hint={messages.guestsHint}
      />
    </Section>
  );
}
