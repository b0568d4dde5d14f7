import { refuse } from '../engine/refusal.ts';

export const KB = 1024;
export const MB = 1024 * KB;

const MAX_TEXT_FILE_BYTES = 2 * MB;

/** Every file that a user gives Muster becomes text here. `name` is what a refusal calls it. */
export function decodeFile(bytes: Uint8Array, name: string): string {
  return fileDecoder(name)(bytes, true);
}

/** For a file that comes a piece at a time. */
export function fileDecoder(name: string): (bytes: Uint8Array, isLast?: boolean) => string {
  const decoder = new TextDecoder('utf-8', { fatal: true });
  return (bytes, isLast = false) => {
    try {
      return decoder.decode(bytes, { stream: !isLast });
    } catch {
      return refuse(`${name} is not UTF-8 text. Save it as plain text in UTF-8, or as "CSV UTF-8", and try again.`);
    }
  };
}

export function checkFileSize(name: string, bytes: number, maxBytes: number): void {
  const limit = maxBytes >= MB ? `${maxBytes / MB} MB` : `${maxBytes / KB} KB`;
  if (bytes > maxBytes) refuse(`${name} is too large: the limit is ${limit}.`);
}

/** A file that was chosen in a browser. */
export async function readTextFile(file: File, maxBytes: number = MAX_TEXT_FILE_BYTES): Promise<string> {
  checkFileSize(file.name, file.size, maxBytes);
  return decodeFile(new Uint8Array(await file.arrayBuffer()), file.name);
}
