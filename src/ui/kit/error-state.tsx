import { RotateCw } from 'lucide-react';
import type { ReactElement } from 'react';
import { kitMessages } from '#domain/messages/kit.ts';
import { Button } from './button.tsx';
import { EmptyState, type EmptyStateProps } from './empty-state.tsx';

interface ErrorStateProps extends Pick<EmptyStateProps, 'titleAs' | 'action'> {
  message: string;
  title?: string;
  offline?: boolean;
  onRetry?: () => void;
}

export function ErrorState(props: ErrorStateProps): ReactElement {
  const { message, title, titleAs, offline, onRetry, action } = props;
  const retry = onRetry && (
    <Button icon={<RotateCw />} onClick={onRetry}>
      {kitMessages.retry}
    </Button>
  );
  return (
    <EmptyState
      illustration={offline ? 'offline' : 'error'}
      title={title ?? (offline ? kitMessages.offlineTitle : kitMessages.errorTitle)}
      titleAs={titleAs}
      action={
        (retry ?? action) && (
          <>
            {retry}
            {action}
          </>
        )
      }
    >
      <p role="alert">{message}</p>
    </EmptyState>
  );
}
