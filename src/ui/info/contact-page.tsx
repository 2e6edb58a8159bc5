import { Grid, Stack } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import { SETTINGS_PATH } from '#domain/shared/admin-links.ts';
import { useSettings, useTexts, useUser } from '#ui/actors/app-context.ts';
import { Alert } from '#ui/kit/alert.tsx';
import { ButtonLink } from '#ui/kit/button-link.tsx';
import { EmptyState } from '#ui/kit/empty-state.tsx';
import { Page } from '#ui/kit/page.tsx';
import { MessagePanel } from './message-panel.tsx';
import { ShopDetails } from './shop-details.tsx';
import { ShopMap } from './shop-map.tsx';

function OwnerReminder(): ReactElement {
  const text = useTexts().info.contact;
  const action = (
    <ButtonLink href={SETTINGS_PATH} size="sm">
      {text.complete}
    </ButtonLink>
  );
  return (
    <Alert title={text.incomplete} action={action} marginBlockEnd="6">
      {text.incompleteHelp}
    </Alert>
  );
}

function NoDetailsYet(): ReactElement {
  const text = useTexts().info.contact;
  const action = <ButtonLink href="/delivery">{text.seeDelivery}</ButtonLink>;
  return (
    <EmptyState illustration="parcel" title={text.soon} action={action}>
      {text.meanwhile}
    </EmptyState>
  );
}

export default function ContactPage(): ReactElement {
  const text = useTexts().info.contact;
  const { address, phone, email } = useSettings();
  const isAdmin = useUser()?.isAdmin === true;
  const details = [address, phone, email];
  const isReachable = details.some(Boolean);
  return (
    <Page title={text.title} intro={isReachable && text.intro}>
      {isAdmin && details.includes('') && <OwnerReminder />}
      {isReachable ? (
        <Grid
          templateColumns={{
            base: 'minmax(0, 1fr)',
            lg: email ? 'minmax(0, 1fr) 26rem' : 'minmax(0, 40rem)',
          }}
          gap={{ base: '5', lg: '8' }}
        >
          {email && <MessagePanel mailbox={email} />}
          <Stack gap="5">
            <ShopDetails />
            {address && <ShopMap address={address} />}
          </Stack>
        </Grid>
      ) : (
        <NoDetailsYet />
      )}
    </Page>
  );
}
