import type { ReactElement } from 'react';
import { inspectorMessages as words } from '#domain/messages/inspector.ts';
import { Alert } from '#ui/kit/alert.tsx';
import { Page } from '#ui/kit/page.tsx';
import { MachineList } from './machine-list.tsx';
import { MachineView } from './machine-view.tsx';
import { useDestination } from './use-destination.ts';

export default function InspectorPage(): ReactElement {
  const { chart, unknown } = useDestination();
  const notice = unknown && (
    <Alert tone="warning" marginBlockEnd="4">
      {words.unknown[unknown.part](unknown.name)}
    </Alert>
  );
  if (chart) return <MachineView chart={chart} notice={notice} />;
  return (
    <Page title={words.title} intro={words.intro}>
      {notice}
      <MachineList />
    </Page>
  );
}
