import { ArrowRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { TextLink } from '#ui/kit/text-link.tsx';

export function MoreLink({ href, children }: { href: string; children: string }): ReactElement {
  return (
    <TextLink
      href={href}
      variant="plain"
      standalone
      textStyle="label"
      color="brand.fg"
      marginBlockStart="1"
      marginBlockEnd="-2"
    >
      {children}
      <ArrowRight size={16} />
    </TextLink>
  );
}
