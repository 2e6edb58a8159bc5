import { useState } from 'react';

/** Whether a password is shown in clear: a property of the field, which no workflow reads. */
export function useReveal(): { revealed: boolean; toggle: () => void } {
  const [revealed, setRevealed] = useState(false);
  return {
    revealed,
    toggle: () => {
      setRevealed(!revealed);
    },
  };
}
