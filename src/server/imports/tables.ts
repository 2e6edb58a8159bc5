export interface ImportTables {}
