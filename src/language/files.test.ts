import { expect, test } from 'vitest';
import { fileDecoder, readTextFile } from './files.ts';

const chosen = (...parts) => readTextFile(new File(parts, 'army.csv'), 1024);

test('a file is read as UTF-8, without its byte-order mark', async () => {
  expect(await chosen('\uFEFFZoë')).toBe('Zoë');
});

test('another encoding is refused by name, and never read with its letters spoilt', async () => {
  await expect(chosen(Buffer.from('Zoë', 'latin1'))).rejects.toThrow('army.csv is not UTF-8 text.');
});

test('a file over the limit is refused', async () => {
  await expect(chosen('a'.repeat(1025))).rejects.toThrow('army.csv is too large: the limit is 1 KB.');
});

test('a letter may be cut between two pieces', () => {
  const [decode, bytes] = [fileDecoder('a'), Buffer.from('ë')];
  expect(decode(bytes.subarray(0, 1)) + decode(bytes.subarray(1))).toBe('ë');
});
