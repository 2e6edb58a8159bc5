import { useSelector } from '@xstate/react';
import { Suspense, useCallback, type ReactNode } from 'react';
import { useApp, useUser } from '#ui/actors/app-context.ts';
import { lazyPageWithTexts } from '#ui/effects/lazy-page.ts';
import { useFirstInput } from '#ui/effects/use-first-input.ts';

const ResumeDialog = lazyPageWithTexts(() => import('#ui/accounts/resume-dialog.tsx'));

/** The dialog is fetched once there is typing to save: by the expiry, a release may have removed it. */
export function ResumeSession(): ReactNode {
  const { actors, loadTexts } = useApp();
  const preload = useCallback(() => ResumeDialog.preload(loadTexts), [loadTexts]);
  const email = useSelector(actors.auth, ({ context }) => context.interrupted?.email);
  useFirstInput(useUser() && preload);
  return <Suspense>{email !== undefined && <ResumeDialog email={email} />}</Suspense>;
}
