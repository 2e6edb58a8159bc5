import type { ReactElement, ReactNode } from 'react';
import { ACCEPTED_SHEETS } from '#domain/shared/sheet-files.ts';
import { FileButton } from '../catalogue/product-edit/file-button.tsx';
import type { StepProps } from './step.ts';

const PICTURES = '.zip,application/zip,image/*';
const ACCEPTED = {
  sheet: ACCEPTED_SHEETS,
  pictures: PICTURES,
  all: `${ACCEPTED_SHEETS},${PICTURES}`,
};

interface ChooseFilesProps extends Pick<StepProps, 'send'> {
  kind: keyof typeof ACCEPTED;
  children: ReactNode;
}

export function ChooseFiles({ kind, send, children }: ChooseFilesProps): ReactElement {
  return (
    <FileButton
      variant={kind === 'all' ? 'soft' : 'outline'}
      accept={ACCEPTED[kind]}
      multiple={kind !== 'sheet'}
      onFiles={(files) => {
        send({ type: 'files.chosen', files });
      }}
    >
      {children}
    </FileButton>
  );
}
