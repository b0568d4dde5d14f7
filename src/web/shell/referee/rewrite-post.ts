import type { ReadPost } from '../../../campaign/answers.ts';
import { normalise } from '../../../language/text.ts';

/** The pasted thread with one post's text changed, so that the whole is read again by the one reader. */
export function rewritePost(thread: string, post: Pick<ReadPost, 'line' | 'text'>, text: string): string {
  const length = post.text === '' ? 0 : post.text.split('\n').length;
  return normalise(thread)
    .split('\n')
    .toSpliced(post.line - 1, length, text)
    .join('\n');
}
