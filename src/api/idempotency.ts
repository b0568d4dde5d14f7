import { LRUCache } from 'lru-cache';
import { digest } from '../campaign/secrets.ts';
import { Problem } from './problems.ts';

const MAX_REMEMBERED = 10_000;
const A_DAY = 24 * 60 * 60 * 1000;

/**
 * Idempotency for writes outside the journal, such as creating a campaign or issuing a link. Their answers hold tokens,
 * which are never stored, so these are remembered only in memory.
 */
export class IdempotencyCache {
  readonly #seen = new LRUCache<string, { request: string; answer: Promise<unknown> }>({
    max: MAX_REMEMBERED,
    ttl: A_DAY,
  });

  /** A repeat gets the first answer, and waits for it if need be. A failure is forgotten, so it can be tried again. */
  once<T>(key: string, request: unknown, act: () => Promise<T>): Promise<T> {
    const asked = digest(request);
    const earlier = this.#seen.get(key);
    if (earlier?.request === asked) return earlier.answer as Promise<T>;
    if (earlier) throw new Problem('refused', 'That idempotency key was already used for a different request.');

    const answer = act();
    this.#seen.set(key, { request: asked, answer });
    answer.catch(() => this.#seen.delete(key));
    return answer;
  }
}
