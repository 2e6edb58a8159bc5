import { Flex, Stack, Text } from '@chakra-ui/react';
import type { ReactElement, ReactNode } from 'react';
import { importScreenMessages } from '#domain/messages/import-screen.ts';
import { unsentPictures } from '#machines/exchange/context.ts';
import { Alert } from '#ui/kit/alert.tsx';
import { Button } from '#ui/kit/button.tsx';
import { Panel } from '#ui/kit/panel.tsx';
import { ProgressBar } from '#ui/kit/progress-bar.tsx';
import { Spinner } from '#ui/kit/spinner.tsx';
import { StepHeading } from './step-heading.tsx';
import type { ImportProps, StepProps } from './step.ts';

const { files, work } = importScreenMessages;

interface ProgressPanelProps {
  title: string;
  /** Read out when it changes. The figures change too often for that. */
  status: string;
  figures?: string;
  /** Absent while the end is unknown. */
  fraction: number | undefined;
  children: ReactNode;
}

function ProgressPanel(props: ProgressPanelProps): ReactElement {
  const { title, status, figures, fraction, children } = props;
  const percent = fraction === undefined ? undefined : Math.min(100, Math.floor(fraction * 100));
  return (
    <Panel>
      <Stack gap="4">
        <StepHeading>{title}</StepHeading>
        <Flex wrap="wrap" align="center" justify="space-between" columnGap="4">
          <Flex align="center" gap="2" minInlineSize={0} fontWeight="medium">
            <Spinner />
            <Text role="status" truncate>
              {status}
            </Text>
          </Flex>
          <Text color="fg.muted" fontVariantNumeric="tabular-nums" minBlockSize="6">
            {figures}
          </Text>
        </Flex>
        <ProgressBar label={title} percent={percent} />
        {children}
      </Stack>
    </Panel>
  );
}

export function UploadProgress({ context, send }: StepProps): ReactElement {
  const { sheet, pictures, sentPictures, progress } = context;
  const [picture] = unsentPictures(context);
  return (
    <ProgressPanel
      title={files.sending}
      status={sheet?.name ?? files.pictures}
      figures={
        sheet
          ? files.share(progress)
          : files.rank(sentPictures + 1, pictures.length, picture?.name ?? '')
      }
      fraction={sheet ? progress : (sentPictures + progress) / pictures.length}
    >
      <Button
        variant="outline"
        size="sm"
        alignSelf="start"
        onClick={() => {
          send({ type: 'upload.cancelled' });
        }}
      >
        {files.cancel}
      </Button>
    </ProgressPanel>
  );
}

export function WorkProgress(props: ImportProps & { title: string }): ReactElement {
  const { progress } = props.current;
  return (
    <ProgressPanel
      title={props.title}
      status={work.steps[progress?.step ?? 'starting']}
      figures={progress?.done ? work.done(progress.done, progress.total) : undefined}
      fraction={progress?.total ? progress.done / progress.total : undefined}
    >
      {props.context.isOutOfTouch ? (
        <Alert tone="warning">{work.outOfTouch}</Alert>
      ) : (
        <Text textStyle="small" color="fg.muted">
          {work.mayLeave}
        </Text>
      )}
    </ProgressPanel>
  );
}
