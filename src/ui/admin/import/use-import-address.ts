import { useSearch } from 'wouter';
import { readImportAddress } from '#domain/import-address.ts';

export function useImportAddress(): ReturnType<typeof readImportAddress> {
  return readImportAddress(`?${useSearch()}`);
}
