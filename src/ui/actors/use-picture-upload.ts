import { useSelector } from '@xstate/react';
import { useEffect, useEffectEvent } from 'react';
import { pictureUploadMachine } from '#machines/shared/picture-upload.ts';
import { useScreenActor } from './use-screen.ts';

export interface PictureUploadView {
  sending: { fileName: string; fraction: number } | undefined;
  refusal: string | undefined;
  /** Sends the first of the files. */
  choose: (files: File[]) => void;
  dismiss: () => void;
}

export function usePictureUpload(
  onUploaded: (url: string) => void,
  onBusyChange?: (isBusy: boolean) => void,
): PictureUploadView {
  const actor = useScreenActor(pictureUploadMachine, {});
  const snapshot = useSelector(actor, (whole) => whole);
  const { file, progress, refusal } = snapshot.context;
  const isBusy = snapshot.hasTag('busy');
  const deliver = useEffectEvent(onUploaded);
  const report = useEffectEvent((isSending: boolean) => onBusyChange?.(isSending));

  useEffect(() => {
    const uploads = actor.on('picture.uploaded', ({ url }) => {
      deliver(url);
    });
    return () => {
      uploads.unsubscribe();
    };
  }, [actor]);

  useEffect(() => {
    if (!isBusy) return undefined;
    report(true);
    return () => {
      report(false);
    };
  }, [isBusy]);

  return {
    sending: isBusy && file ? { fileName: file.name, fraction: progress } : undefined,
    refusal,
    choose: ([first]) => {
      if (first) actor.send({ type: 'file.chosen', file: first });
    },
    dismiss: () => {
      actor.send({ type: 'upload.dismissed' });
    },
  };
}
