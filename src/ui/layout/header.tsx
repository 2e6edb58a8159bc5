import { Flex } from '@chakra-ui/react';
import { useSelector } from '@xstate/react';
import type { ReactElement } from 'react';
import { useLocation } from 'wouter';
import { countUnits } from '#domain/cart/cart.ts';
import { useApp, useSettings, useUser } from '#ui/actors/app-context.ts';
import { AccountLinks } from './account-links.tsx';
import { BurgerMenu } from './burger-menu.tsx';
import { CartLink } from './cart-link.tsx';
import { ColorModeToggle } from './color-mode-toggle.tsx';
import { AdminMenu, ForAdmins } from './for-admins.tsx';
import { HeaderBar } from './header-bar.tsx';
import { HeaderSearch } from './header-search.tsx';
import { Logo } from './logo.tsx';
import { MainLinks } from './main-links.tsx';

/** It selects the count itself, so that a change to the cart redraws nothing else of the header. */
function CountedCartLink(): ReactElement {
  const isAdmin = useUser()?.isAdmin === true;
  const units = useSelector(useApp().actors.cart, ({ context }) => countUnits(context.lines));
  return <CartLink count={isAdmin ? 0 : units} />;
}

/** One element for good, so that a change of screen does not render it again. */
const STEADY_CONTROLS = (
  <>
    <Flex align="center" gap="1" hideBelow="lg">
      <ForAdmins>
        <AdminMenu />
      </ForAdmins>
      <ColorModeToggle />
      <AccountLinks />
    </Flex>
    <CountedCartLink />
  </>
);

export function Header(): ReactElement {
  const { shopName, logo } = useSettings();
  const [path] = useLocation();
  return (
    <HeaderBar>
      <Logo name={shopName} picture={logo} />
      <MainLinks />
      <Flex
        align="center"
        gap={{ sm: '1' }}
        flexShrink={0}
        marginInlineStart="auto"
        marginInlineEnd="-2"
      >
        {/* Both dialogs are keyed, so that the phone's Back button also closes them. */}
        <HeaderSearch key={`search ${path}`} />
        {STEADY_CONTROLS}
        <BurgerMenu key={path} />
      </Flex>
    </HeaderBar>
  );
}
