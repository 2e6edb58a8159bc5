import { useSelector } from '@xstate/react';
import { Suspense, type ReactNode } from 'react';
import { useApp, useUser } from '#ui/actors/app-context.ts';
import { lazyPage } from '#ui/effects/lazy-page.ts';
import { useFirstInput } from '#ui/effects/use-first-input.ts';

const ResumeDialog = lazyPage(() => import('#ui/accounts/resume-dialog.tsx'));

/** The dialog is fetched once there is typing to save: by the expiry, a release may have removed it. */
export function ResumeSession(): ReactNode {
  const email = useSelector(useApp().actors.auth, ({ context }) => context.interrupted?.email);
  useFirstInput(useUser() && ResumeDialog.preload);
  return <Suspense>{email !== undefined && <ResumeDialog email={email} />}</Suspense>;
}
