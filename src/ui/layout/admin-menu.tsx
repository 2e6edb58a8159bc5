import { chakra } from '@chakra-ui/react';
import { ChevronDown } from 'lucide-react';
import { useId, useRef, type ReactElement } from 'react';
import { adminMenuMessages as text } from '#domain/messages/admin-menu.ts';
import { useUser } from '#ui/actors/app-context.ts';
import { Button } from '#ui/kit/button.tsx';
import { useAdminLinks } from './admin-links.ts';
import { MenuGroup } from './menu-group.tsx';
import { MenuLink } from './menu-link.tsx';

const Popover = chakra('ul', {
  base: {
    inset: 'auto',
    insetBlockStart: '16',
    insetInlineEnd: 'max(12rem, 50% - 28rem)',
    minInlineSize: '56',
    maxBlockSize: 'calc(100dvh - 6rem)',
    padding: '2',
    bg: 'bg.panel',
    color: 'fg',
    borderWidth: '1px',
    borderRadius: 'xl',
    boxShadow: 'lg',
    animation: 'drop {durations.fast} {easings.out}',
    '@supports (position-anchor: --admin-menu)': {
      positionAnchor: '--admin-menu',
      insetBlockStart: 'calc(anchor(end) + 0.5rem)',
      insetInlineEnd: 'anchor(end)',
    },
  },
});

function Links({ onChoose }: { onChoose: () => void }): ReactElement[] {
  return useAdminLinks().map(({ href, label, icon }) => (
    <MenuLink key={href} href={href} label={label} icon={icon} onClick={onChoose} />
  ));
}

function RoleName(): string {
  return useUser()?.isAdmin ? text.admin : text.staff;
}

/** A native popover: the browser holds its state, and closes it on Escape or a press outside. */
export function AdminMenu(): ReactElement {
  const id = useId();
  const popover = useRef<HTMLUListElement>(null);
  const close = (): void => popover.current?.hidePopover();
  return (
    <div
      onBlur={({ currentTarget, relatedTarget }) => {
        if (relatedTarget && !currentTarget.contains(relatedTarget)) close();
      }}
    >
      <Button variant="soft" size="sm" popoverTarget={id} css={{ anchorName: '--admin-menu' }}>
        <RoleName />
        <ChevronDown />
      </Button>
      <Popover ref={popover} id={id} popover="auto">
        <Links onChoose={close} />
      </Popover>
    </div>
  );
}

/** The same links, in the phone's menu. */
export function AdminSection({ onChoose }: { onChoose: () => void }): ReactElement {
  return (
    <MenuGroup>
      <chakra.h3 textStyle="eyebrow" color="fg.muted" paddingInline="3" paddingBlock="2">
        <RoleName />
      </chakra.h3>
      <ul>
        <Links onChoose={onChoose} />
      </ul>
    </MenuGroup>
  );
}
