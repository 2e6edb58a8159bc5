import type { ComponentProps, MouseEvent, ReactElement } from 'react';
import { navigate } from 'wouter/use-browser-location';

export interface AnchorProps extends ComponentProps<'a'> {
  href: string;
  /** Replaces the current history entry instead of adding one. */
  replace?: boolean;
}

function asksForThisTab({ button, altKey, ctrlKey, metaKey, shiftKey }: MouseEvent): boolean {
  return button === 0 && !altKey && !ctrlKey && !metaKey && !shiftKey;
}

/**
 * An unstyled link: routed within the shop, native for `https:`, `tel:`, `mailto:` and `#`. Unlike
 * wouter's, it does not watch the address, of which a listing would have a hundred watchers.
 */
export function Anchor({ replace, ...rest }: AnchorProps): ReactElement {
  const isRouted = /^(\/(?!\/)|\?)/.test(rest.href) && !rest.target && rest.download === undefined;
  if (!isRouted) return <a rel="noreferrer" {...rest} />;
  const follow = (event: MouseEvent<HTMLAnchorElement>): void => {
    if (!asksForThisTab(event)) return;
    rest.onClick?.(event);
    if (event.defaultPrevented) return;
    event.preventDefault();
    navigate(rest.href, { replace });
  };
  return <a {...rest} onClick={follow} />;
}
