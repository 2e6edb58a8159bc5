import { useEffect, useEffectEvent, useState } from 'react';

/**
 * Takes the files that are dropped anywhere on the page, since a browser would otherwise open one
 * that misses its target, in place of the form. Answers whether some are being dragged over it.
 */
export function useFileDrop(onFiles: (files: File[]) => void): boolean {
  const [isDragging, setIsDragging] = useState(false);
  const deliver = useEffectEvent(onFiles);
  useEffect(() => {
    const onDrag = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setIsDragging(event.type === 'dragover');
      if (event.type === 'drop') deliver([...event.dataTransfer.files]);
    };
    const listeners = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop'] as const) {
      window.addEventListener(type, onDrag, { signal: listeners.signal });
    }
    return () => {
      listeners.abort();
    };
  }, []);
  return isDragging;
}
