import { afterEach, expect, test, vi } from 'vitest';
import { WorkQueue } from './work-queue.ts';

afterEach(() => vi.useRealTimers());

function queueOf(limits = {}) {
  const [faults, started] = [[], new Map()];
  const queue = new WorkQueue((error) => faults.push(error), { unfinished: 3, minutes: 1, kept: 2, ...limits });
  const add = (owner) =>
    queue.add(owner, {
      steps: 10,
      run: (signal, onProgress) =>
        new Promise((finish, fail) => {
          signal.addEventListener('abort', () => fail(signal.reason));
          started.set(owner, { signal, onProgress, finish, fail });
        }),
    });
  const running = (owner) => vi.waitUntil(() => started.get(owner), { interval: 1 });
  return { queue, add, running, started, faults };
}

test('jobs run one at a time, in order, and report their progress', async () => {
  const { queue, add, running, started } = queueOf();
  for (const owner of 'abc') add(owner);
  (await running('a')).onProgress(4);
  expect(queue.status('a')).toMatchObject({ state: 'running', done: 4, steps: 10 });
  expect(queue.status('c')).toMatchObject({ state: 'waiting', ahead: 2 });
  started.get('a').finish('found');
  await running('b');
  expect(queue.status('a')).toMatchObject({ state: 'done', result: 'found' });
  expect(started.has('c')).toBe(false);
  await queue.close();
  expect([started.get('b').signal.aborted, started.has('c')]).toEqual([true, false]);
});

test('a second job of one owner, and one too many in all, are refused at once', async () => {
  const { queue, add } = queueOf();
  for (const owner of 'abc') add(owner);
  expect(() => add('b')).toThrow('already under way');
  expect(() => add('d')).toThrow('The limit is 3');
  await queue.close();
});

test('cancelling stops a running job, drops a waiting one, and is no fault', async () => {
  const { queue, add, running, started, faults } = queueOf();
  for (const owner of 'abc') add(owner);
  await running('a');
  for (const owner of 'ba') queue.cancel(owner);
  await running('c');
  expect([...'ab'].map((owner) => queue.status(owner).state)).toEqual(['cancelled', 'cancelled']);
  expect([started.get('a').signal.aborted, started.has('b'), faults]).toEqual([true, false, []]);
  await queue.close();
});

test('a fault is logged and kept from the caller, and only the latest results are kept', async () => {
  const { queue, add, running, faults } = queueOf();
  for (const owner of 'abc') add(owner);
  for (const owner of 'abc') (await running(owner)).fail(new Error('a secret'));
  await vi.waitUntil(() => faults.length === 3);
  expect(queue.status('c')).toMatchObject({ state: 'failed', reason: expect.not.stringContaining('secret') });
  expect(queue.status('a')).toBeNull();
});

test('a job is stopped at the time limit', async () => {
  vi.useFakeTimers();
  const { queue, add, started } = queueOf();
  add('a');
  await vi.advanceTimersByTimeAsync(60_000);
  expect(queue.status('a')).toMatchObject({ state: 'failed', reason: expect.stringContaining('limit') });
  expect(started.get('a').signal.aborted).toBe(true);
});
