import { Stack } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import type { SnapshotFrom } from 'xstate';
import { importLocation } from '#domain/exchange/import-address.ts';
import { importScreenMessages as messages } from '#domain/messages/import-screen.ts';
import { PRODUCT_LIST_PATH } from '#domain/shared/admin-links.ts';
import { catalogueImportMachine } from '#machines/exchange/machine.ts';
import { useIsOffline } from '#ui/actors/app-context.ts';
import { useScreen } from '#ui/actors/use-screen.ts';
import { useFileDrop } from '#ui/effects/use-file-drop.ts';
import { ButtonLink } from '#ui/kit/button-link.tsx';
import { EmptyState } from '#ui/kit/empty-state.tsx';
import { ErrorState } from '#ui/kit/error-state.tsx';
import { LeaveGuard } from '#ui/kit/leave-guard.tsx';
import { Page } from '#ui/kit/page.tsx';
import { Skeleton } from '#ui/kit/skeleton.tsx';
import { FileLine } from './file-line.tsx';
import { FileStep } from './file-step.tsx';
import { MappingStep } from './mapping-step.tsx';
import { PreviewStep } from './preview-step.tsx';
import { UploadProgress, WorkProgress } from './progress-panel.tsx';
import { ReportStep, UndoneStep } from './report-step.tsx';
import { StepTrail, type StepName } from './step-trail.tsx';
import type { StepProps } from './step.ts';

type Snapshot = SnapshotFrom<typeof catalogueImportMachine>;

const STEP_OF: Partial<Record<Snapshot['value'], StepName>> = {
  choosing: 'file',
  sendingSheet: 'file',
  sendingPictures: 'file',
  mapping: 'columns',
  comparing: 'preview',
  reviewing: 'preview',
  applying: 'report',
  reported: 'report',
  confirmingUndo: 'report',
  undoing: 'report',
  undone: 'report',
};

function Expired(): ReactElement {
  const { title, text, action } = messages.expired;
  return (
    <EmptyState
      illustration="search"
      title={title}
      action={<ButtonLink href={importLocation()}>{action}</ButtonLink>}
    >
      <p role="alert">{text}</p>
    </EmptyState>
  );
}

function Unreachable({ context, send }: StepProps): ReactElement {
  return (
    <ErrorState
      message={context.problem ?? ''}
      offline={useIsOffline()}
      onRetry={() => {
        send({ type: 'retry.requested' });
      }}
    />
  );
}

function stepOf(state: Snapshot['value'], props: StepProps, isDragging: boolean): ReactElement {
  const { current } = props.context;
  if (state === 'choosing') return <FileStep {...props} isDragging={isDragging} />;
  if (state === 'sendingSheet' || state === 'sendingPictures') return <UploadProgress {...props} />;
  if (state === 'expired') return <Expired />;
  if (state === 'unreachable') return <Unreachable {...props} />;
  const skeleton = <Skeleton blockSize="72" borderRadius="xl" />;
  if (current === undefined) return skeleton;
  const all = { ...props, current };
  if (state === 'mapping') return <MappingStep {...all} />;
  if (state === 'reviewing') return <PreviewStep {...all} />;
  if (state === 'comparing' || state === 'applying' || state === 'undoing')
    return <WorkProgress {...all} title={messages.work.titles[state]} />;
  if (state === 'reported' || state === 'confirmingUndo')
    return <ReportStep {...all} isAsking={state === 'confirmingUndo'} />;
  return state === 'undone' ? <UndoneStep current={current} /> : skeleton;
}

export default function ImportPage(): ReactElement {
  const [snapshot, send] = useScreen(catalogueImportMachine, {});
  const isDragging = useFileDrop((files) => {
    send({ type: 'files.chosen', files });
  });
  const { context, value: state } = snapshot;
  const { current } = context;
  const step = STEP_OF[state];
  return (
    <Page
      title={messages.title}
      intro={state === 'choosing' && messages.intro}
      back={{ href: PRODUCT_LIST_PATH, label: messages.back }}
      measure="medium"
    >
      <Stack gap="4">
        {step && <StepTrail step={step} />}
        {step && current && (
          <FileLine
            {...{ context, send, current }}
            mayDiscard={snapshot.can({ type: 'import.discarded' })}
          />
        )}
        {stepOf(state, { context, send }, isDragging)}
      </Stack>
      <LeaveGuard when={snapshot.hasTag('sending')} />
    </Page>
  );
}
