import type { ComponentProps, ReactElement } from 'react';
import { Link } from 'wouter';

export interface AnchorProps extends ComponentProps<'a'> {
  href: string;
  /** Replaces the current history entry instead of adding one. */
  replace?: boolean;
}

/** An unstyled link: routed within the shop, native for `https:`, `tel:`, `mailto:` and `#`. */
export function Anchor({ replace, ...rest }: AnchorProps): ReactElement {
  if (/^(\/(?!\/)|\?)/.test(rest.href) && !rest.target && rest.download === undefined) {
    return <Link replace={replace} {...rest} />;
  }
  return <a rel="noreferrer" {...rest} />;
}
