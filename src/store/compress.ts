import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';

/** Brotli's qualities. Above 5 it takes several times as long, to save a fiftieth. */
const QUALITY = { quick: 1, small: 5 };

export function compress(content: string | Uint8Array, aim: keyof typeof QUALITY = 'small'): Buffer {
  const params = {
    [constants.BROTLI_PARAM_QUALITY]: QUALITY[aim],
    [constants.BROTLI_PARAM_SIZE_HINT]: content.length,
  };
  return brotliCompressSync(content, { params });
}

/** It throws if the bytes are damaged, or would come to more than `maxBytes`. */
export function expand(bytes: Uint8Array, maxBytes?: number): Buffer {
  return brotliDecompressSync(bytes, { maxOutputLength: maxBytes });
}
