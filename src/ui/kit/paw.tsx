import type { ComponentProps, ReactElement } from 'react';

/** The shop's paw print, as an SVG group in a 24 by 24 square. */
export function Paw(props: ComponentProps<'g'>): ReactElement {
  return (
    <g stroke="none" {...props}>
      <ellipse cx="3.6" cy="10.6" rx="2.3" ry="3" transform="rotate(-24 3.6 10.6)" />
      <ellipse cx="8.7" cy="5.4" rx="2.5" ry="3.4" transform="rotate(-9 8.7 5.4)" />
      <ellipse cx="15.3" cy="5.4" rx="2.5" ry="3.4" transform="rotate(9 15.3 5.4)" />
      <ellipse cx="20.4" cy="10.6" rx="2.3" ry="3" transform="rotate(24 20.4 10.6)" />
      <path d="M12 11c2.2 0 3.1 1.6 4.2 3.1s2.8 2.3 2.8 4.5c0 2-1.5 3.2-3.2 3.2-1.5 0-2.4-.8-3.8-.8s-2.3.8-3.8.8C6.5 21.8 5 20.6 5 18.6c0-2.2 1.7-3 2.8-4.5S9.8 11 12 11Z" />
    </g>
  );
}
