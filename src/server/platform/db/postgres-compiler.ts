import { PostgresQueryCompiler, type DataTypeNode } from 'kysely';

/** As on SQLite: text sorts by its bytes whatever the server's locale, and integers have 64 bits. */
const COLUMN_TYPES: Partial<Record<string, string>> = {
  text: 'text collate "C"',
  integer: 'bigint',
};

export class PostgresCompiler extends PostgresQueryCompiler {
  protected override visitDataType(node: DataTypeNode): void {
    const isColumn = this.parentNode?.kind === 'ColumnDefinitionNode';
    const type = isColumn ? COLUMN_TYPES[node.dataType] : undefined;
    if (type === undefined) super.visitDataType(node);
    else this.append(type);
  }
}
