import { markup, type Markup } from '../markup.ts';

/** The outlines of the Lucide icons (ISC licence) that the app draws in the same places. */
const OUTLINES = {
  back: 'm12 19-7-7 7-7M19 12H5',
  basket:
    'm15 11-1 9M19 11l-4-7M2 11h20M3.5 11l1.6 7.4a2 2 0 0 0 2 1.6h9.8a2 2 0 0 0 2-1.6l1.7-7.4M4.5 15.5h15M5 11l4-7M9 11l1 9',
  close: 'M18 6 6 18M6 6l12 12',
  down: 'm6 9 6 6 6-6',
  filter: 'M10 5H3M12 19H3M14 3v4M16 17v4M21 12h-9M21 19h-5M21 5h-7M8 10v4M8 12H3',
  forward: 'M5 12h14M12 5l7 7-7 7',
  menu: 'M4 5h16M4 12h16M4 19h16',
  search: 'm21 21-4.34-4.34M3 11a8 8 0 0 0 16 0 8 8 0 0 0-16 0',
  user: 'M7 8a5 5 0 0 0 10 0A5 5 0 0 0 7 8M20 21a8 8 0 0 0-16 0',
};

export function icon(name: keyof typeof OUTLINES): Markup {
  return markup`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d="${OUTLINES[name]}"/></svg>`;
}

export const LOGO_MARK = markup`
  <svg viewBox="3 0 34 40" aria-hidden="true">
    <path d="M3 18a17 17 0 0 1 34 0v17a4 4 0 0 1-4 4H7a4 4 0 0 1-4-4Z"/>
    <g transform="translate(8.6 10.5) scale(.95)">
      <ellipse cx="3.6" cy="10.6" rx="2.3" ry="3" transform="rotate(-24 3.6 10.6)"/>
      <ellipse cx="8.7" cy="5.4" rx="2.5" ry="3.4" transform="rotate(-9 8.7 5.4)"/>
      <ellipse cx="15.3" cy="5.4" rx="2.5" ry="3.4" transform="rotate(9 15.3 5.4)"/>
      <ellipse cx="20.4" cy="10.6" rx="2.3" ry="3" transform="rotate(24 20.4 10.6)"/>
      <path d="M12 11c2.2 0 3.1 1.6 4.2 3.1s2.8 2.3 2.8 4.5c0 2-1.5 3.2-3.2 3.2-1.5 0-2.4-.8-3.8-.8s-2.3.8-3.8.8C6.5 21.8 5 20.6 5 18.6c0-2.2 1.7-3 2.8-4.5S9.8 11 12 11Z"/>
    </g>
  </svg>
`;
