export const MAX_PACK_BYTES = 1024 * 1024;
export const MAX_TABLE_ENTRIES = 500;

export interface PackFile {
  /** What messages call it. */
  name: string;
  /** YAML, or JSON. */
  text: string;
}
