import { chakra, Flex, Text } from '@chakra-ui/react';
import { ArrowRight } from 'lucide-react';
import { Fragment, type ReactElement } from 'react';
import type { ImportChange, ImportRemark } from '#api/schema.d.ts';
import { productEditPath } from '#domain/admin-links.ts';
import { importScreenMessages } from '#domain/messages/import-screen.ts';
import { TextLink } from '#ui/kit/text-link.tsx';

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
  return (
    <chakra.dd display="flex" flexWrap="wrap" alignItems="center" columnGap="1.5">
      {before !== undefined && (
        <>
          <chakra.del color="fg.muted">
            <bdi>{before || messages.blank}</bdi>
          </chakra.del>
          <ArrowRight size={14} />
          <chakra.span srOnly>{messages.becomes}</chakra.span>
        </>
      )}
      <chakra.bdi fontWeight={before === undefined ? undefined : 'semibold'}>
        {after || messages.blank}
      </chakra.bdi>
    </chakra.dd>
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
      <chakra.dl
        display="grid"
        gridTemplateColumns={{ base: '7rem minmax(0, 1fr)', md: '13rem minmax(0, 1fr)' }}
        columnGap="3"
        rowGap="0.5"
        textStyle="small"
      >
        {differences.map((difference, rank) => (
          <Fragment key={rank}>
            <chakra.dt color="fg.muted">
              {[difference.label, difference.size].filter(Boolean).join(' · ')}
            </chakra.dt>
            <Values {...difference} />
          </Fragment>
        ))}
      </chakra.dl>
    </Line>
  );
}

export function RemarkLine({ remark }: { remark: ImportRemark }): ReactElement {
  const { row, column, message } = remark;
  return (
    <Line>
      <Text textStyle="label">
        {[messages.row(row), column && messages.column(column)].filter(Boolean).join(', ')}
      </Text>
      <Text textStyle="small" _firstLetter={{ textTransform: 'uppercase' }}>
        {message}
      </Text>
    </Line>
  );
}
