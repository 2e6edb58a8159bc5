import { Upload } from 'lucide-react';
import type { ReactElement } from 'react';
import { CATALOGUE_IMPORT_PATH } from '#domain/admin-links.ts';
import { importScreenMessages as messages } from '#domain/messages/import-screen.ts';
import { downloadSheet } from '#machines/catalogue-import/downloads.ts';
import { ButtonLink } from '#ui/kit/button-link.tsx';
import { DownloadButton } from './download-button.tsx';

/** For the product list's header. */
export function CatalogueActions(): ReactElement {
  return (
    <>
      <ButtonLink variant="outline" href={CATALOGUE_IMPORT_PATH} icon={<Upload />}>
        {messages.open}
      </ButtonLink>
      <DownloadButton
        texts={messages.downloads.catalogue}
        download={(format) => downloadSheet('export', format)}
      />
    </>
  );
}
