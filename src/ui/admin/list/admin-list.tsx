import { Box, Flex, Text } from '@chakra-ui/react';
import type { ReactElement, ReactNode } from 'react';
import { Redirect } from 'wouter';
import { adminMessages } from '#domain/messages/admin.ts';
import { MAX_KEYWORD_LENGTH, PAGE_SIZES } from '#domain/shared/admin-list.ts';
import { ButtonLink } from '#ui/kit/button-link.tsx';
import { DataTable, type Column } from '#ui/kit/data-table.tsx';
import { EmptyState } from '#ui/kit/empty-state.tsx';
import { Pagination } from '#ui/kit/pagination.tsx';
import { SearchField } from '#ui/kit/search-field.tsx';
import { SelectField } from '#ui/kit/select-field.tsx';
import { LoadFailure } from '../load-failure.tsx';
import type { AdminListView } from './use-admin-list.ts';

const messages = adminMessages.list;
const PAGE_SIZE_OPTIONS = PAGE_SIZES.map((size) => ({
  value: String(size),
  label: messages.rowsPerPage(size),
}));

interface AdminListProps<Row> {
  list: AdminListView<Row>;
  /** A column is sortable when the list's source knows its key. */
  columns: readonly Column<Row>[];
  /** Drawn between the search and the rows. */
  tools?: ReactNode;
  texts: {
    title: string;
    search: string;
    count: (total: number) => string;
    emptyTitle: string;
    emptyText: string;
  };
}

export function AdminList<Row extends { _id: string }>(props: AdminListProps<Row>): ReactElement {
  const { list, texts } = props;
  return (
    <>
      <Flex
        wrap="wrap"
        align="center"
        columnGap="5"
        rowGap="2"
        marginBlockEnd={{ base: '2', lg: '4' }}
      >
        <Box inlineSize={{ base: 'full', md: 'sm' }}>
          <SearchField
            label={texts.search}
            placeholder={messages.placeholder}
            maxLength={MAX_KEYWORD_LENGTH}
            value={list.text}
            onChange={(text) => {
              list.send({ type: 'search.typed', text });
            }}
            onSubmit={() => {
              list.send({ type: 'search.submitted' });
            }}
          />
        </Box>
        <Text
          role="status"
          textStyle="small"
          color="fg.muted"
          minBlockSize="1.5em"
          marginInlineStart={{ md: 'auto' }}
        >
          {list.data && texts.count(list.data.total)}
        </Text>
      </Flex>
      {props.tools}
      <Results {...props} />
    </>
  );
}

function Results<Row extends { _id: string }>(props: AdminListProps<Row>): ReactElement {
  const { list, columns, texts } = props;
  const { data, failure, isLoading, view } = list;
  if (failure) {
    return <LoadFailure failure={failure} onRetry={list.reload} />;
  }
  const total = data?.total ?? 0;
  const pageCount = Math.max(1, Math.ceil(total / list.pageSize));
  const isPastTheEnd = !isLoading && view.page > pageCount;
  if (!isLoading && !isPastTheEnd && total === 0) return <NoRows {...props} />;
  return (
    <>
      {isPastTheEnd && <Redirect replace to={list.hrefFor({ page: pageCount })} />}
      <DataTable
        caption={texts.title}
        columns={columns.map((one) => ({ ...one, sortable: list.sortKeys.includes(one.key) }))}
        rows={data?.rows ?? []}
        rowKey={({ _id }) => _id}
        sort={view.sort}
        onSort={(key) => {
          list.send({ type: 'sort.chosen', key });
        }}
        loading={isLoading || isPastTheEnd}
        skeletonRows={list.pageSize}
      />
      {total > PAGE_SIZES[0] && <Paging list={list} pageCount={pageCount} />}
    </>
  );
}

function NoRows<Row>({ list, texts }: AdminListProps<Row>): ReactElement {
  const { keyword, filters = {} } = list.view;
  const isFiltered = Object.keys(filters).length > 0;
  if (keyword === '' && !isFiltered) {
    return (
      <EmptyState illustration="parcel" title={texts.emptyTitle}>
        {texts.emptyText}
      </EmptyState>
    );
  }
  const showAll = (
    <ButtonLink variant="outline" href={list.hrefFor({ keyword: '', filters: {} })}>
      {messages.showAll}
    </ButtonLink>
  );
  return (
    <EmptyState illustration="search" title={messages.noMatch} action={showAll}>
      {isFiltered ? messages.noMatchForFilters : messages.noMatchFor(keyword)}
    </EmptyState>
  );
}

function Paging<Row>({
  list,
  pageCount,
}: {
  list: AdminListView<Row>;
  pageCount: number;
}): ReactElement {
  return (
    <Flex
      direction={{ base: 'column', md: 'row' }}
      align={{ base: 'center', md: 'end' }}
      columnGap="4"
    >
      <Pagination
        page={list.view.page}
        pageCount={pageCount}
        hrefFor={(page) => list.hrefFor({ page })}
      />
      <Box marginBlockStart="5" marginInlineStart={{ md: 'auto' }}>
        <SelectField
          name="pageSize"
          label={messages.pageSize}
          hideLabel
          options={PAGE_SIZE_OPTIONS}
          value={String(list.pageSize)}
          onChange={(chosen) => {
            list.send({ type: 'pageSize.chosen', pageSize: Number(chosen) });
          }}
        />
      </Box>
    </Flex>
  );
}
