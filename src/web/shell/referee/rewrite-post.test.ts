import { expect, test } from 'vitest';
import { splitThread } from '../../../language/thread.ts';
import { rewritePost } from './rewrite-post.ts';

const LOG = ['Ash — Today at 9:14 PM', 'biuld Wells', '', 'sell 2 Scrap', 'Brand — Today at 9:20 PM', 'pass'];
const read = (thread) => splitThread(thread, ['Ash', 'Brand']);

test.each(['\n', '\r\n', '\u2028'])('a fix changes one post and keeps every key, with %j between lines', (end) => {
  const before = read(LOG.join(end));
  const after = read(rewritePost(LOG.join(end), before[0], 'build Wells'));
  expect(after.map(({ text }) => text)).toEqual(['build Wells', 'pass']);
  expect(after.map(({ key }) => key)).toEqual(before.map(({ key }) => key));
});
