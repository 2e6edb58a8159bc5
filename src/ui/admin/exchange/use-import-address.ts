import { useSearch } from 'wouter';
import { readImportAddress } from '#domain/exchange/import-address.ts';

export function useImportAddress(): ReturnType<typeof readImportAddress> {
  return readImportAddress(`?${useSearch()}`);
}
