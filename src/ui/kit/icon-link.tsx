import type { ReactElement, ReactNode } from 'react';
import { ButtonLink, type ButtonLinkProps } from './button-link.tsx';

interface IconLinkProps extends ButtonLinkProps {
  label: string;
  icon: ReactNode;
}

export function IconLink({ label, ...rest }: IconLinkProps): ReactElement {
  return <ButtonLink variant="ghost" size="icon" aria-label={label} title={label} {...rest} />;
}
