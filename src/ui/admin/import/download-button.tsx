import { Stack, Text } from '@chakra-ui/react';
import { Download as DownloadIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import { importScreenMessages } from '#domain/messages/import-screen.ts';
import type { SheetFormat } from '#machines/catalogue-import/downloads.ts';
import type { Download } from '#machines/shared/papers.ts';
import { useCommand } from '#ui/actors/use-command.ts';
import { useDisclosure } from '#ui/actors/use-disclosure.ts';
import { Button } from '#ui/kit/button.tsx';
import { Dialog } from '#ui/kit/dialog.tsx';

const FORMATS = ['xlsx', 'csv'] as const;

interface DownloadButtonProps {
  texts: { open: string; title: string; text: string };
  download: (format: SheetFormat) => Download;
  size?: 'sm';
}

/** Asks for a format, then downloads the sheet. */
export function DownloadButton({ texts, download, size }: DownloadButtonProps): ReactElement {
  const { isOpen, toggle, dismiss } = useDisclosure();
  const { request, isBusy } = useCommand();
  return (
    <>
      <Button
        variant="outline"
        size={size}
        icon={<DownloadIcon />}
        loading={isBusy}
        onClick={toggle}
      >
        {texts.open}
      </Button>
      <Dialog open={isOpen} title={texts.title} onClose={dismiss}>
        <Stack gap="2">
          <Text marginBlockEnd="2">{texts.text}</Text>
          {FORMATS.map((format) => (
            <Button
              key={format}
              variant={format === 'xlsx' ? 'solid' : 'outline'}
              onClick={() => {
                dismiss();
                request(download(format));
              }}
            >
              {importScreenMessages.downloads.formats[format]}
            </Button>
          ))}
        </Stack>
      </Dialog>
    </>
  );
}
