import { chakra } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import { useLocation } from 'wouter';
import { Anchor } from '#ui/kit/anchor.tsx';
import { menuItemRecipe } from '#ui/theme/recipes/menu-item.ts';
import { currentPage, type NavLink } from './links.ts';

const Item = chakra(Anchor, menuItemRecipe);

interface MenuLinkProps extends NavLink {
  size?: 'md' | 'lg';
  onClick: () => void;
}

export function MenuLink({ href, label, icon: Icon, ...rest }: MenuLinkProps): ReactElement {
  const [path] = useLocation();
  return (
    <li>
      <Item href={href} aria-current={currentPage(href, path)} {...rest}>
        {Icon && <Icon size={20} />}
        {label}
      </Item>
    </li>
  );
}
