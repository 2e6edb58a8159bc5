import type { ReactElement, ReactNode } from 'react';
import { FileButton } from '../product-edit/file-button.tsx';
import type { StepProps } from './step.ts';

/** The refused formats are listed too, so that choosing one says what to do with it. */
const SHEETS = '.csv,.tsv,.txt,.xlsx,.xlsm,.xls,.ods,text/csv,text/comma-separated-values';
const PICTURES = '.zip,application/zip,image/*';
const ACCEPTED = { sheet: SHEETS, pictures: PICTURES, all: `${SHEETS},${PICTURES}` };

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
