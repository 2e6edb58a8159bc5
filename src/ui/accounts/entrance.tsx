import { chakra, Flex, Grid, Text } from '@chakra-ui/react';
import type { ReactElement, ReactNode } from 'react';
import { Redirect } from 'wouter';
import { homeOf } from '#domain/accounts/roles.ts';
import {
  ADDRESS_PATH,
  pathOf,
  RECAP_PATH,
  redirectTargetOf,
  withRedirect,
} from '#domain/shared/links.ts';
import { useApp, useSettings, useTexts, useUser } from '#ui/actors/app-context.ts';
import { ButtonLink } from '#ui/kit/button-link.tsx';
import { Page } from '#ui/kit/page.tsx';
import { TextLink } from '#ui/kit/text-link.tsx';

interface EntranceProps {
  texts: { title: string; heading: string; intro: string };
  art: string;
  /** The other way in, which leads to the same place. */
  other: { page: '/login' | '/register'; question: string; label: string };
  children: ReactNode;
}

/** The frame of the sign-in and registration forms. Whoever is signed in goes straight through. */
export function Entrance({ texts, art, other, children }: EntranceProps): ReactElement {
  const { account, guest } = useTexts();
  const target = redirectTargetOf(useApp().navigation.current());
  const user = useUser();
  const { guestCheckout } = useSettings();
  if (user !== undefined) return <Redirect replace to={target === '/' ? homeOf(user) : target} />;

  const isBuying = [ADDRESS_PATH, RECAP_PATH].includes(pathOf(target));
  return (
    <Page title={texts.title} heading={null}>
      <Grid
        templateColumns={{ base: 'minmax(0, 28rem)', lg: '28rem 26rem' }}
        justifyContent="center"
        alignItems="center"
        columnGap="20"
        paddingBlockStart={{ base: '2', lg: '6' }}
      >
        <div>
          <chakra.h1 textStyle="title">{texts.heading}</chakra.h1>
          <Text color="fg.muted" marginBlockStart="2" marginBlockEnd="7">
            {isBuying ? account.beforeCheckout : texts.intro}
          </Text>
          {children}
          <Flex wrap="wrap" align="center" justify="center" columnGap="2" marginBlockStart="4">
            <Text color="fg.muted">{other.question}</Text>
            <TextLink href={withRedirect(other.page, target)} standalone>
              {other.label}
            </TextLink>
          </Flex>
          {isBuying && guestCheckout && (
            <ButtonLink href={target} variant="outline" inlineSize="100%" marginBlockStart="3">
              {guest.offer.decline}
            </ButtonLink>
          )}
        </div>
        <chakra.img
          hideBelow="lg"
          src={art}
          alt=""
          loading="lazy"
          inlineSize="100%"
          aspectRatio="1"
        />
      </Grid>
    </Page>
  );
}
