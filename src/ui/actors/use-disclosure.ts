import { disclosureMachine } from '#machines/shared/disclosure.ts';
import { useScreen } from './use-screen.ts';

export interface DisclosureView {
  isOpen: boolean;
  toggle: () => void;
  dismiss: () => void;
}

export function useDisclosure(): DisclosureView {
  const [snapshot, send] = useScreen(disclosureMachine, {});
  return {
    isOpen: snapshot.matches('open'),
    toggle: () => {
      send({ type: 'toggled' });
    },
    dismiss: () => {
      send({ type: 'dismissed' });
    },
  };
}
