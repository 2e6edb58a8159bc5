import { Box } from '@chakra-ui/react';
import { Upload } from 'lucide-react';
import type { ReactElement } from 'react';
import { importScreenMessages as messages } from '#domain/messages/import-screen.ts';
import { CATALOGUE_IMPORT_PATH } from '#domain/shared/admin-links.ts';
import { downloadSheet } from '#machines/exchange/downloads.ts';
import { ButtonLink } from '#ui/kit/button-link.tsx';
import { SheetButton } from '../sheet-buttons.tsx';

/** Without their icons, they share a line with the list's own button. */
const COMPACT_ON_PHONES = {
  '& > :is(a, button)': { smDown: { paddingInline: '4', '& > .lucide': { display: 'none' } } },
};

/** For the product list's header. */
export function CatalogueActions(): ReactElement {
  return (
    <Box display="contents" css={COMPACT_ON_PHONES}>
      <ButtonLink variant="outline" href={CATALOGUE_IMPORT_PATH} icon={<Upload />}>
        {messages.open}
      </ButtonLink>
      <SheetButton
        texts={messages.downloads.catalogue}
        formats={messages.downloads.formats}
        download={(format) => downloadSheet('export', format)}
      />
    </Box>
  );
}
