import { chakra, Flex, Text } from '@chakra-ui/react';
import { Fragment, type ReactElement, type ReactNode } from 'react';
import type { ImportChange, ImportRemark } from '#api/schema.d.ts';
import { importScreenMessages } from '#domain/messages/import-screen.ts';
import { productEditPath } from '#domain/shared/admin-links.ts';
import { TextLink } from '#ui/kit/text-link.tsx';
import { withTightQuotes } from './sentences.tsx';

const messages = importScreenMessages.details;

type Difference = ImportChange['differences'][number];

const Line = chakra('li', {
  base: {
    display: 'grid',
    gap: '1',
    paddingBlock: '3',
    overflowWrap: 'anywhere',
    _notFirst: { borderBlockStartWidth: '1px' },
  },
});

function Values({ before, after }: Difference): ReactElement {
  if (before === undefined) return <bdi>{after}</bdi>;
  return (
    <>
      <chakra.del color="fg.muted">
        <bdi>{before}</bdi>
      </chakra.del>
      <span aria-hidden> → </span>
      <chakra.span srOnly>{` ${messages.becomes} `}</chakra.span>
      <chakra.bdi fontWeight="semibold">{after}</chakra.bdi>
    </>
  );
}

/** A size's values share a line, or a product in ten sizes would fill the screen. */
function Differences({ differences }: Pick<ImportChange, 'differences'>): ReactElement {
  const sizes = [...new Set(differences.flatMap(({ size }) => size ?? []))];
  const ofSize = (size?: string): Difference[] => differences.filter((each) => each.size === size);
  return (
    <chakra.dl
      display="grid"
      gridTemplateColumns={{ base: '6rem minmax(0, 1fr)', md: '10rem minmax(0, 1fr)' }}
      columnGap="3"
      rowGap="1"
      textStyle="small"
    >
      {ofSize(undefined).map((difference, rank) => (
        <Fragment key={rank}>
          <chakra.dt color="fg.muted">{difference.label}</chakra.dt>
          <dd>
            <Values {...difference} />
          </dd>
        </Fragment>
      ))}
      {sizes.map((size) => (
        <Fragment key={size}>
          <chakra.dt fontWeight="semibold">
            <bdi>{size}</bdi>
          </chakra.dt>
          <chakra.dd display="flex" flexWrap="wrap" columnGap="4">
            {ofSize(size).map((difference, rank) => (
              <span key={rank}>
                <chakra.span color="fg.muted">{difference.label}</chakra.span>{' '}
                <Values {...difference} />
              </span>
            ))}
          </chakra.dd>
        </Fragment>
      ))}
    </chakra.dl>
  );
}

export function ChangeLine({ change }: { change: ImportChange }): ReactElement {
  const { row, product, differences } = change;
  const name = <bdi>{change.name || messages.unnamed}</bdi>;
  return (
    <Line>
      <Flex align="baseline" justify="space-between" gap="3">
        <chakra.h3 textStyle="label">
          {product ? <TextLink href={productEditPath(product)}>{name}</TextLink> : name}
        </chakra.h3>
        <Text flexShrink={0} textStyle="small" color="fg.muted">
          {messages.row(row)}
        </Text>
      </Flex>
      <Differences differences={differences} />
    </Line>
  );
}

interface RemarkLineProps {
  remark: ImportRemark;
  children?: ReactNode;
}

export function RemarkLine({ remark, children }: RemarkLineProps): ReactElement {
  const { row, column, message } = remark;
  return (
    <Line>
      <Text textStyle="label">
        {[messages.row(row), column && messages.column(column)].filter(Boolean).join(', ')}
      </Text>
      <Text textStyle="small">{withTightQuotes(message)}</Text>
      {children}
    </Line>
  );
}
