import { useEffect, useRef, useState, type RefObject } from 'react';

declare const BarcodeDetector: new () => {
  detect: (source: HTMLVideoElement) => Promise<{ rawValue: string }[]>;
};

const LOOK_EVERY = 150;
/** A code counts again once it has been out of sight this long. */
const ABSENCE = 1200;
const BUZZ = 60;

export function canScanWithCamera(): boolean {
  return 'BarcodeDetector' in window && 'mediaDevices' in navigator;
}

async function film(
  video: HTMLVideoElement,
  onScan: (code: string) => void,
  signal: AbortSignal,
): Promise<void> {
  const detector = new BarcodeDetector();
  const stream = await navigator.mediaDevices.getUserMedia({
    video: { facingMode: 'environment' },
  });
  const lastSeen = new Map<string, number>();
  try {
    video.srcObject = stream;
    await video.play();
    while (!signal.aborted) {
      const lookedAt = performance.now();
      const codes = await detector.detect(video);
      for (const { rawValue: code } of codes) {
        if (lookedAt - (lastSeen.get(code) ?? -Infinity) > ABSENCE) {
          onScan(code);
          // The eyes are on the goods, not on the list.
          // eslint-disable-next-line project/browser-support -- Only where it exists.
          if ('vibrate' in navigator) navigator.vibrate(BUZZ);
        }
        lastSeen.set(code, performance.now());
      }
      await new Promise((resume) => setTimeout(resume, LOOK_EVERY));
    }
  } finally {
    for (const track of stream.getTracks()) track.stop();
  }
}

/** Films into the returned video for as long as it is mounted. `onScan` must be stable. */
export function useCameraScans(onScan: (code: string) => void): {
  ref: RefObject<HTMLVideoElement | null>;
  hasFailed: boolean;
} {
  const ref = useRef<HTMLVideoElement>(null);
  const [hasFailed, setHasFailed] = useState(false);
  useEffect(() => {
    if (!ref.current) return undefined;
    const filming = new AbortController();
    film(ref.current, onScan, filming.signal).catch(() => {
      if (!filming.signal.aborted) setHasFailed(true);
    });
    return () => {
      filming.abort();
    };
  }, [onScan]);
  return { ref, hasFailed };
}
