import fc from 'fast-check';
import { expect, test } from 'vitest';
import { heading, line } from '../engine/blocks.ts';
import { FORMAT_NAMES } from './formats.ts';
import { render } from './layout.ts';
import { splitIntoPosts } from './posts.ts';

// Every "§" becomes a word that appears once, so a lost, repeated or reordered line shows.
const noise = fc.constantFrom('§', 'a', '[/code]', '[b]', '```', '**', '\\', '@here', '😀', '\n', '[/td]');
const text = fc.array(noise, { maxLength: 60, size: 'medium' }).map((words) => ['§', ...words].join(' '));
const texts = fc.array(text, { maxLength: 12 });
const block = fc.oneof(
  fc.record({ type: fc.constant('heading'), text }),
  fc.record({ type: fc.constant('line'), text, tone: fc.constantFrom('failure', 'aside', undefined) }),
  fc.record({ type: fc.constant('list'), items: texts }),
  fc.record({ type: fc.constant('orders'), lines: texts }),
  fc.record({
    type: fc.constant('table'),
    columns: fc.constant(['A', 'B']),
    rows: fc.array(fc.tuple(fc.oneof(fc.constant('§'), text), fc.integer()), { maxLength: 30, size: 'max' }),
  }),
);
const notices = fc.array(fc.record({ topic: fc.constant('t'), blocks: fc.array(block, { maxLength: 4 }) }), {
  maxLength: 4,
});

function numbered(value) {
  let count = 0;
  const json = JSON.stringify(value).replaceAll('§', () => `w${count++}w`);
  return { publication: { notices: JSON.parse(json) }, words: json.match(/w\d+w/g) ?? [] };
}

function expectBalancedMarkdown(post) {
  const parts = post.split('```');
  expect(parts.length % 2).toBe(1);
  const prose = parts.filter((_, index) => index % 2 === 0).join('\n');
  for (const row of prose.replace(/\\./g, '').split('\n')) expect(row).toMatch(/^(\*{0,2})[^*`]*\1$/);
}

function expectBalancedTags(post) {
  const open = [];
  const outsideCode = post.replace(/\[code\].*?\[\/code\]/gs, '');
  for (const [, closing, tag] of outsideCode.matchAll(/\[(\/?)([a-z]+)[^\]]*\]/g)) {
    if (closing) expect(open.pop()).toBe(tag);
    else open.push(tag);
  }
  expect(open).toEqual([]);
}

test.each(FORMAT_NAMES)('%s splits within the limit, loses no line and stays balanced', (format) => {
  fc.assert(
    fc.property(notices, fc.integer({ min: 200, max: 1500 }), (generated, size) => {
      const { publication, words } = numbered(generated);
      const posts = splitIntoPosts(publication, format, size);
      expect(posts.join('\n').match(/w\d+w/g) ?? []).toEqual(words);
      for (const post of posts) {
        expect(post.length).toBeLessThanOrEqual(size);
        if (format === 'markdown') expectBalancedMarkdown(post);
        else if (format !== 'text') expectBalancedTags(post);
      }
    }),
    { numRuns: 60 },
  );
});

test('what fits is one unnumbered post', () => {
  const publication = { title: 'Turn 1', notices: [{ topic: 't', blocks: [line('Quiet.')] }] };
  expect(splitIntoPosts(publication, 'markdown')).toEqual([render(publication, 'markdown')]);
});

test('a heading moves to the next post with what it heads', () => {
  const blocks = [line('a'.repeat(150)), heading('Next'), line('b'.repeat(100))];
  expect(splitIntoPosts({ notices: [{ topic: 't', blocks }] }, 'markdown', 200)).toEqual([
    `${'a'.repeat(150)}\n\n(1/2)`,
    `### Next\n${'b'.repeat(100)}\n\n(2/2)`,
  ]);
});

test('a table that is split repeats its header', () => {
  const rows = Array.from({ length: 60 }, (_, index) => [`row ${index}`]);
  const blocks = [{ type: 'table', columns: ['Header'], rows }];
  const posts = splitIntoPosts({ notices: [{ topic: 't', blocks }] }, 'phpbb', 200);
  expect(posts.length).toBeGreaterThan(2);
  for (const post of posts) expect(post).toMatch(/^\[code\]\nHeader\n/);
});

test('a word longer than a post is cut between characters', () => {
  const posts = splitIntoPosts({ notices: [{ topic: 't', blocks: [line('😀'.repeat(501))] }] }, 'text', 200);
  expect(posts.join('').match(/😀/gu)).toHaveLength(501);
});

test('too small a post is refused', () => {
  expect(() => splitIntoPosts({ notices: [] }, 'text', 20)).toThrow('at least 200');
});

test.each([
  ['markdown', 2000],
  ['phpbb', 60_000],
  ['xenforo', 10_000],
])('a %s post holds %d characters unless another size is chosen', (format, size) => {
  const postsOf = (length) => splitIntoPosts({ notices: [{ topic: 't', blocks: [line('a'.repeat(length))] }] }, format);
  expect(postsOf(size)).toHaveLength(1);
  expect(postsOf(size + 1)).toHaveLength(2);
});
