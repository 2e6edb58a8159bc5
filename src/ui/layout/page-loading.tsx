import { Grid } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import { useTexts } from '#ui/actors/app-context.ts';
import { Spinner } from '#ui/kit/spinner.tsx';

/** Fades in late, so that a page which arrives quickly shows no flicker. */
export function PageLoading(): ReactElement {
  const texts = useTexts();
  return (
    <Grid
      placeItems="center"
      minBlockSize="70dvh"
      color="brand.solid"
      animation="fade-in 0.3s 0.25s backwards"
    >
      <Spinner label={texts.kit.loading} size="2rem" />
    </Grid>
  );
}
