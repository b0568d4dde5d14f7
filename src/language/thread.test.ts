import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { splitThread } from './thread.ts';

const HANDLES = ['dustqueen', 'gearhead_77'];
const split = (text) => splitThread(text, HANDLES);
const said = (text) => split(text).map((post) => [post.handle ?? `? ${post.author}`, post.text]);
const keys = (text) => split(text).map((post) => post.key);
const phpbb = (author, text, when = 'Tue Mar 03, 2026 8:14 pm') =>
  `Re: Turn 4\nPost by ${author} » ${when}\n${text}\nTop\n`;

const MIXED = `Re: Turn 4
Post by dustqueen » Tue Mar 03, 2026 8:14 pm
The convoy rolled home at dusk.
[spoiler=Orders]
[*]train 1 militia
[/spoiler]
Top

gearhead_77 — Yesterday at 21:02
[quote="dustqueen"]train 1 militia[/quote]
> build Wells
Ha. Build a Garage.
`;

test('forum posts and Discord messages are split by author, and keep their markup and line numbers', () => {
  expect(split(MIXED)).toMatchObject([
    {
      handle: 'dustqueen',
      when: 'Tue Mar 03, 2026 8:14 pm',
      line: 3,
      text: 'The convoy rolled home at dusk.\n[spoiler=Orders]\n[*]train 1 militia\n[/spoiler]',
      warnings: [],
    },
    {
      handle: 'gearhead_77',
      line: 10,
      text: '[quote="dustqueen"]train 1 militia[/quote]\n> build Wells\nHa. Build a Garage.',
      warnings: [],
    },
  ]);
});

test('invisible characters and Windows line ends change nothing', () => {
  const pasted = `\uFEFF${MIXED.replaceAll('\n', '\r\n').replaceAll(' ', '\u200B\u00A0')}`;
  expect(split(pasted)).toEqual(split(MIXED));
});

describe('authors', () => {
  test('a handle matches in any case, but a near miss is a stranger', () => {
    expect(said(phpbb('DustQueen', 'pass') + phpbb('dustqueen2', 'raze Wells'))).toEqual([
      ['dustqueen', 'pass'],
      ['? dustqueen2', 'raze Wells'],
    ]);
  });

  test('text with no name above it is kept', () => {
    expect(said(`build Wells\n\n${phpbb('dustqueen', 'pass')}`)[0]).toEqual(['? null', 'build Wells']);
  });

  test('a header inside a quotation starts no post, but an unclosed quotation hides none', () => {
    const inner = 'dustqueen — Today at 9:00\nraze Wells';
    expect(split(phpbb('gearhead_77', `[quote]\n${inner}\n[/quote]`))).toHaveLength(1);
    expect(split(phpbb('gearhead_77', '[quote]oops') + inner)).toHaveLength(2);
  });

  test('a dash before a price starts no post', () => {
    expect(split(phpbb('dustqueen', 'build Wells — 2 Supplies\n#1\nmake Fuel'))).toHaveLength(1);
  });
});

describe('phpBB', () => {
  test("the next member's profile is no part of a post", () => {
    const profile = 'User avatar\ngearhead_77\nSite Admin\nPosts: 12\nJoined: Mon Jan 05, 2026 1:00 pm\nContact:\n';
    const posts = split(phpbb('dustqueen', 'pass') + profile + phpbb('gearhead_77', 'make Fuel'));
    expect(posts).toMatchObject([{ text: 'pass', warnings: [] }, { text: 'make Fuel' }]);
  });

  test('the print view is read', () => {
    const post = (author) => `Re: Turn 4\nPosted: Tue Mar 03, 2026 8:14 pm\nby ${author}\npass\n`;
    expect(said(HANDLES.map(post).join(''))).toEqual(HANDLES.map((handle) => [handle, 'pass']));
  });

  test('a signature is left out, and the referee is told', () => {
    const [post] = split(phpbb('dustqueen', `pass\n${'_'.repeat(17)}\nBuild a Shrine`));
    expect(post).toMatchObject({ text: 'pass', warnings: [expect.stringContaining('"Build a Shrine"')] });
  });

  test('a quotation ends where the quoted words do', () => {
    const reply = 'dustqueen wrote: ↑\nTue Mar 03, 2026 8:14 pm\ntrain 1 militia\nbuild a Garage';
    const [, post] = split(phpbb('dustqueen', 'train 1 militia') + phpbb('gearhead_77', reply));
    expect(post.text.split('\n').slice(2)).toEqual(['> train 1 militia', 'build a Garage']);
    expect(post.warnings).toEqual([]);
  });

  test('after a quotation of a post that was not pasted, all but the last line of the answer is unsure', () => {
    const [post] = split(phpbb('gearhead_77', 'dustqueen wrote:\ntrain 1 militia\nmake Fuel\n\nbuild a Garage'));
    expect(post.text).toBe('> dustqueen wrote:\n> train 1 militia\n>? make Fuel\n\nbuild a Garage');
    expect(post.warnings).toEqual([expect.stringContaining('where the quotation of dustqueen ends')]);
  });

  test('a quotation under the answer may run to the end of the post', () => {
    const [post] = split(phpbb('gearhead_77', 'pass\ndustqueen wrote:\ntrain 1 militia\n\nmake Fuel'));
    expect(post.text).toBe('pass\n> dustqueen wrote:\n> train 1 militia\n\n>? make Fuel');
  });

  test('reported speech in a story is no quotation', () => {
    const text = 'Old Meg said: dig.\nbuild Wells';
    expect(said(phpbb('dustqueen', text))).toEqual([['dustqueen', text]]);
  });
});

describe('XenForo', () => {
  const THREAD = `D
dustqueen
Well-known member
Joined
Jan 5, 2026
Messages
12
Mar 3, 2026
Add bookmark
#11
train 1 militia
Last edited: Mar 3, 2026
Like Reply
Report
gearhead_77
Lord of Scrap
Today at 9:02 PM
New
#12
dustqueen said:
raze Wells

raze Shrine
Click to expand...
build a Garage
dustqueen
lurker
Member
5 minutes ago
#13
disband 1 Militia`;

  test('profiles, titles, buttons and quotations are told from orders', () => {
    expect(said(THREAD)).toEqual([
      ['dustqueen', 'train 1 militia'],
      [
        'gearhead_77',
        '> dustqueen said:\n> raze Wells\n>\n> raze Shrine\n> Click to expand...\nbuild a Garage\ndustqueen',
      ],
      ['? lurker', 'disband 1 Militia'],
    ]);
  });

  test('a post is known by its number', () => {
    expect(keys(THREAD)).toEqual(['dustqueen #11', 'gearhead_77 #12', 'lurker #13']);
  });
});

test.each([
  'gearhead_77 — 21:02\npass',
  'gearhead_77 — Today at 9:02 PM\npass',
  'gearhead_77 — 03/03/2026 21:02\npass (edited)',
  'gearhead_77 — 3/3/26, 9:02 PM\npass',
  'gearhead_77\nOP\n — Yesterday at 21:02\npass',
  'gearhead_77\nRole icon, Warlord — Yesterday at 21:02\npass',
  'gearhead_77 [WAR],  — Today at 21:02\npass',
  'gearhead_77\n — \nToday at 21:02\npass',
  '[9:02 PM]gearhead_77: pass',
  '[03/03/2026 21:02] gearhead_77\npass',
])('Discord: %j is the same post', (log) => {
  expect(split(log)).toMatchObject([{ handle: 'gearhead_77', text: 'pass', undatedKey: 'gearhead_77 21:02' }]);
});

test("a reply's preview of the message that it answers is a quotation", () => {
  const log = 'dustqueen — 21:02\ntrain 1 militia\n@dustqueen\ntrain 1 militia\ngearhead_77 — 21:03\npass';
  expect(said(log)[0]).toEqual(['dustqueen', 'train 1 militia\n> @dustqueen\n> train 1 militia']);
});

test('what follows a header in another layout is nobody’s', () => {
  expect(split('dustqueen — 21:02\npass\ngearhead_77\nToday at 21:03\ndisband 2 militia')).toMatchObject([
    { handle: 'dustqueen', text: 'pass', doubt: null },
    { handle: null, text: 'disband 2 militia', doubt: expect.stringContaining('inside a post by dustqueen') },
  ]);
});

test('a page that is pasted twice gives each post once, and doubts one that differs', () => {
  const copy = (words) => phpbb('gearhead_77', 'pass') + phpbb('dustqueen', words) + phpbb('lurker', 'Hello.');
  expect(said(copy('make Fuel') + copy('make Fuel'))).toEqual(said(copy('make Fuel')));
  expect(split(copy('make Fuel') + copy('build Wells')).at(-1)).toMatchObject({ text: 'build Wells', handle: null });
});

describe('keys', () => {
  test('a date is part of a key, however it is written', () => {
    const on = (date) => keys(`dustqueen — ${date} 21:02\npass`)[0];
    expect([on('3/4/26'), on('2026-03-04'), on('Mar 4, 2026')]).toEqual(Array(3).fill(on('03/04/2026')));
    expect(on('03/05/2026')).not.toBe(on('03/04/2026'));
  });

  test('an edited post keeps its key', () => {
    const note = 'Last edited by dustqueen on Tue Mar 03, 2026 9:00 pm, edited 1 time in total.';
    const [edited] = split(phpbb('dustqueen', `make Fuel\n${note}`));
    expect(edited).toMatchObject({ text: 'make Fuel', edited: true, key: keys(phpbb('dustqueen', 'pass'))[0] });
  });

  test('two posts in one minute, or with no time, have keys of their own', () => {
    const twice = (when) => keys(phpbb('dustqueen', 'make Fuel', when) + phpbb('dustqueen', 'build Wells', when));
    expect(new Set([...twice('Today, 8:14 pm'), ...twice('5 minutes ago')]).size).toBe(4);
  });
});

test('no line of writing is lost, and each keeps its number', () => {
  const furniture = fc.constantFrom(
    ...['', 'Top', '#4', 'Mar 3, 2026', 'dustqueen', 'dustqueen wrote:', '[quote]', '[/quote]', 'Member'],
    ...['Post by dustqueen » Today, 8:14 pm', 'stranger — 21:02', '_'.repeat(17)],
  );
  fc.assert(
    fc.property(fc.array(fc.oneof(furniture, fc.constant(null)), { maxLength: 25, size: 'max' }), (generated) => {
      const lines = generated.map((line, index) => line ?? `order ${index + 1}.`);
      const posts = splitThread(lines.join('\n'), HANDLES, { holdsOrders: (text) => text.includes('order') });
      for (const [index, line] of lines.entries()) {
        if (generated[index] !== null) continue;
        const holds = (post) => post.text.split('\n')[index + 1 - post.line]?.endsWith(line) || post.author === line;
        const above = posts.findLast((post) => post.line <= index + 1);
        expect(posts.some(holds) || above?.warnings.some((text) => text.startsWith('Left out'))).toBe(true);
      }
    }),
    { numRuns: 500 },
  );
});

test('a paste over the limit is refused', () => {
  expect(() => split('a'.repeat(2 * 1024 * 1024 + 1))).toThrow('at most 2 MB');
});
