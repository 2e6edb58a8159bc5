import type { ReactElement } from 'react';
import { paint } from '#ui/theme/paint.ts';
import { Paw } from './paw.tsx';

const blue = paint('brand.solid');
const sky = paint('brand.muted');
const clay = paint('promo.solid');
const ochre = paint('warning.solid');
const white = paint('bg.panel');
const ink = paint('fg');

const SCENES = {
  basket: (
    <>
      <path d="M72 98c0-52 56-52 56 0" stroke={clay} strokeWidth="6" />
      <path d="M54 98h92l-9 42a10 10 0 0 1-10 8H73a10 10 0 0 1-10-8Z" fill={ochre} />
      <rect x="48" y="91" width="104" height="13" rx="6.5" fill={clay} />
      <Paw fill={white} transform="translate(86 111) scale(1.17)" />
      <circle cx="168" cy="137" r="11" fill={blue} />
      <path d="M159 133c7 0 13 5 14 12" stroke={white} strokeWidth="2.5" />
    </>
  ),
  search: (
    <>
      <path d="m122 112 28 30" stroke={clay} strokeWidth="12" />
      <circle cx="96" cy="84" r="35" fill={white} stroke={blue} strokeWidth="8" />
      <Paw fill={sky} transform="translate(77 65) scale(1.6)" />
      <Paw fill={ochre} transform="translate(34 124) rotate(35) scale(.7)" />
      <Paw fill={ochre} transform="translate(64 122) rotate(35) scale(.7)" />
    </>
  ),
  lost: (
    <>
      <path d="M68 148V80a32 32 0 0 1 64 0v68Z" fill={blue} />
      <path d="M100 49v98" stroke={sky} strokeWidth="2" />
      <path
        d="M78 136V82a22 22 0 0 1 14-21M122 136V82a22 22 0 0 0-14-21"
        stroke={white}
        strokeWidth="3"
        strokeDasharray="0 9"
      />
      <circle cx="93" cy="104" r="3" fill={ochre} />
      <circle cx="107" cy="104" r="3" fill={ochre} />
      <path
        d="M134 148c-5-14 0-26 7-33-4-3-5-7-4-12l-1-13 10 6h7l10-6-1 13c1 5 0 9-4 12 7 7 12 19 7 33Z"
        fill={clay}
      />
      <path d="M162 145c20 2 22-14 15-22" stroke={clay} strokeWidth="6" />
      <path d="M144.5 105h0M154.5 105h0" stroke={white} strokeWidth="3.5" />
    </>
  ),
  offline: (
    <>
      <path d="M76 56a35 35 0 0 1 48 0M86 67a21 21 0 0 1 28 0" stroke={blue} strokeWidth="5" />
      <circle cx="100" cy="77" r="3.5" fill={blue} />
      <path d="m82 40 36 42" stroke={clay} strokeWidth="4" />
      <path d="M74 148c-4-30 16-46 40-46s40 18 36 46Z" fill={clay} />
      <path d="M52 128l-1-24 15 9h10l15-9-1 24c0 13-8 20-19 20s-19-7-19-20Z" fill={ochre} />
      <path d="M148 143h-42" stroke={ochre} strokeWidth="10" />
      <path d="M58 130q4 4 8 0M76 130q4 4 8 0" stroke={paint('warning.contrast')} strokeWidth="2" />
    </>
  ),
  error: (
    <>
      <path d="M112 138c22 16 30-22 46-10s6 18 22 16" stroke={clay} strokeWidth="3.5" />
      <circle cx="92" cy="110" r="38" fill={clay} />
      <path
        d="M70 80c22 8 44 28 50 54M59 93c20 8 42 28 47 51M55 111c14 6 30 20 34 36M92 73c4 4 7 9 8 14M108 77c4 7 6 15 6 23M123 90c2 8 2 15 0 22"
        stroke={paint('promo.subtle')}
        strokeWidth="2.5"
      />
      <path d="m128 62 7-12M139 74l13-5M112 56l-1-12" stroke={blue} strokeWidth="4" />
    </>
  ),
  parcel: (
    <>
      <rect x="58" y="84" width="84" height="64" rx="6" fill={ochre} />
      <rect x="52" y="72" width="96" height="20" rx="6" fill={clay} />
      <path
        d="M100 72c-30 0-24-28-8-17 5 4 8 17 8 17s3-13 8-17c16-11 22 17-8 17Z"
        stroke={blue}
        strokeWidth="4.5"
      />
      <Paw fill={white} transform="translate(84 104) scale(1.33)" />
    </>
  ),
};

export type IllustrationName = keyof typeof SCENES;

/** A small scene under an archway. It only decorates: the text beside it says what happened. */
export function Illustration({ name }: { name: IllustrationName }): ReactElement {
  return (
    <svg viewBox="0 0 200 156" fill="none" strokeLinecap="round" strokeLinejoin="round" aria-hidden>
      <path d="M36 148V72a64 64 0 0 1 128 0v76Z" fill={paint('brand.subtle')} />
      {SCENES[name]}
      <path d="M22 149h160M8 149h5M190 149h3" stroke={ink} strokeWidth="2.5" />
    </svg>
  );
}
