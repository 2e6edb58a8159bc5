export interface SlideTables {}
