import { useState } from 'react';

/** Remembers that `src` failed to load. Another `src` gets a fresh chance. */
export function useBrokenSource(src: string | undefined): { broken: boolean; onError: () => void } {
  const [failed, setFailed] = useState<string>();
  return {
    broken: failed !== undefined && failed === src,
    onError: () => {
      setFailed(src);
    },
  };
}
