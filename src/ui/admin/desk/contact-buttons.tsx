import { Flex, Text } from '@chakra-ui/react';
import { MessageCircle, Phone } from 'lucide-react';
import type { ReactElement } from 'react';
import type { DeskCard } from '#api/schema.d.ts';
import { phoneLink } from '#domain/contact-links.ts';
import { deskMessages } from '#domain/messages/desk.ts';
import { whatsAppLink } from '#machines/desk/card-texts.ts';
import { useApp, useSettings } from '#ui/actors/app-context.ts';
import { ButtonLink } from '#ui/kit/button-link.tsx';
import { WORDS_ONLY_WHEN_NARROW } from '../narrow-buttons.ts';

const text = deskMessages.card;

function spaced(phone: string): string {
  return phone.replace(/^\+216(\d\d)(\d{3})(\d{3})$/, '$1 $2 $3');
}

export function ContactButtons({ card: { phone, order } }: { card: DeskCard }): ReactElement {
  const { origin } = useApp().navigation;
  const { shopName } = useSettings();
  if (phone === undefined) {
    return (
      <Text display="flex" alignItems="center" blockSize="12" color="fg.muted">
        {text.noPhone}
      </Text>
    );
  }
  return (
    <Flex
      gap="2"
      css={{
        '& > a': {
          flex: '1 1 0',
          paddingInline: '2',
          whiteSpace: 'nowrap',
          ...WORDS_ONLY_WHEN_NARROW,
        },
      }}
    >
      <ButtonLink
        href={phoneLink(phone)}
        variant="soft"
        icon={<Phone />}
        aria-label={text.call(spaced(phone))}
      >
        {spaced(phone)}
      </ButtonLink>
      <ButtonLink
        href={whatsAppLink(phone, order, { name: shopName, origin })}
        target="_blank"
        variant="soft"
        tone="success"
        icon={<MessageCircle />}
      >
        {text.whatsApp}
      </ButtonLink>
    </Flex>
  );
}
