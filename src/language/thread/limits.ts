// Apart from the reader, so that a page can check a file's size without loading a parser.

export const MAX_THREAD_BYTES = 2 * 1024 * 1024;
export const MAX_THREAD_LINES = 30_000;
export const MAX_THREAD_POSTS = 1000;
