import type { ReactElement, ReactNode } from 'react';
import { Button, type ButtonProps } from './button.tsx';

interface IconButtonProps extends ButtonProps {
  label: string;
  icon: ReactNode;
}

export function IconButton({ label, ...rest }: IconButtonProps): ReactElement {
  return <Button variant="ghost" size="icon" aria-label={label} title={label} {...rest} />;
}
