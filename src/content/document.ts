export type FieldPath = readonly PropertyKey[];

export interface Position {
  line: number;
  column: number;
}

/** One content file as plain data, before anything in it is checked. */
export interface ContentDocument {
  /** As the user would type it. */
  file: string;
  data: unknown;
  /** Where a field is written; for one that is missing, where its nearest parent is. */
  locate?(path: FieldPath): Position | undefined;
}
