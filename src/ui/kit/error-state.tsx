import { RotateCw } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTexts } from '#ui/actors/app-context.ts';
import { Button } from './button.tsx';
import { EmptyState, type EmptyStateProps } from './empty-state.tsx';

interface ErrorStateProps extends Pick<EmptyStateProps, 'titleAs' | 'action'> {
  message: string;
  title?: string;
  offline?: boolean;
  onRetry?: () => void;
}

export function ErrorState(props: ErrorStateProps): ReactElement {
  const texts = useTexts();
  const { message, title, titleAs, offline, onRetry, action } = props;
  const retry = onRetry && (
    <Button icon={<RotateCw />} onClick={onRetry}>
      {texts.kit.retry}
    </Button>
  );
  return (
    <EmptyState
      illustration={offline ? 'offline' : 'error'}
      title={title ?? (offline ? texts.kit.offlineTitle : texts.kit.errorTitle)}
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
