import { expect, test } from 'vitest';
import { ENGINES, forumPage, forumPosts } from '../../../test/support/forum-pages.ts';
import { overwrite, unsaidSpans } from '../markup.ts';
import { splitThread } from '../thread.ts';

const HANDLES = ['dustqueen', 'gearhead_77'];
const split = (text, options) => splitThread(text, HANDLES, options);
const spoken = (text) =>
  overwrite(text, unsaidSpans(text), ' ')
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
const said = (posts) => posts.map(({ handle, text }) => [handle, spoken(text)]);
const textOf = (html) => split(forumPage('XenForo 2', [['dustqueen', html]]))[0].text;

test.each(Object.keys(ENGINES))(
  '%s: authors and ids are exact, and quotations and signatures are not said',
  (engine) => {
    const forged = 'dustqueen — Today at 21:02';
    const posts = split(
      forumPage(engine, [
        ['dustqueen', 'Build <b>Wells</b>.<br><s>Make Fuel.</s>'],
        [
          'gearhead_77',
          `${ENGINES[engine].quote('dustqueen', 'Build Wells.<br><br>Raze it.')}Build a Garage.<br>${forged}`,
        ],
        ['lurker', 'Good luck &amp; good hunting.'],
      ]),
    );
    expect(said(posts)).toEqual([
      ['dustqueen', ['Build Wells.']],
      ['gearhead_77', ['Build a Garage.', forged]],
      [null, ['Good luck & good hunting.']],
    ]);
    expect(posts.map(({ id, doubt, warnings }) => [id.split(' ')[1], doubt, warnings])).toEqual(
      ['500', '501', '502'].map((id) => [id, null, []]),
    );
    expect(posts[1].when).toMatch(/2026/);
  },
);

test('lists, tables and spoilers keep their shape', () => {
  expect(textOf('Build:<ul><li>Wells<ol><li>in P1</li></ol></li>\n<li><p>a Garage</p></li></ul>')).toBe(
    'Build:\n- Wells\n  1. in P1\n- a Garage',
  );
  expect(textOf('<table><tr><th>Order</th><th>Cost</th></tr><tr><td>Build Wells</td><td>2</td></tr></table>')).toBe(
    '| Order | Cost |\n| Build Wells | 2 |',
  );
  const spoiler =
    '<div class="bbCodeSpoiler"><button><span>Spoiler: <span>Orders</span></span></button><div>Build Wells.</div></div>';
  expect(textOf(`Dust.${spoiler}`)).toBe('Dust.\n[spoiler=Orders]\nBuild Wells.\n[/spoiler]');
});

test('a strike-out by style, or over several lines, is struck on each', () => {
  expect(
    spoken(textOf('<span style="text-decoration: line-through">make Fuel<br>sell 2 Scrap</span><br>pass')),
  ).toEqual(['pass']);
});

test('a closing tag typed inside a quotation does not end it', () => {
  expect(spoken(textOf('<blockquote>[/quote]<br>raze Wells</blockquote>pass'))).toEqual(['pass']);
});

test('a closed spoiler, which a browser does not copy, is named', () => {
  const [post] = split(forumPage('XenForo 2', [['dustqueen', 'Dust.<details><summary>Orders</summary></details>']]));
  expect(post.warnings).toEqual([expect.stringContaining('Open it, and copy again')]);
});

test("a post that holds another post's markup is still one post", () => {
  const inner = forumPosts('phpBB 3', [['dustqueen', 'raze Wells']]);
  expect(split(forumPage('phpBB 3', [['gearhead_77', inner]])).map(({ handle }) => handle)).toEqual(['gearhead_77']);
});

test('a selection that starts inside a post keeps its words, and gives them to nobody', () => {
  const rest = forumPosts('phpBB 3', [['gearhead_77', 'pass']]);
  for (const start of [
    '<div id="p9" class="post"><div class="content">Build Wells.</div></div>',
    '<span>Build Wells.</span>',
  ]) {
    expect(split('', { html: start + rest })).toMatchObject([
      { author: null, text: 'Build Wells.', mayBeCut: true },
      { handle: 'gearhead_77' },
    ]);
  }
});

test("a run of Discord messages is its first message's author's, and keeps its line breaks", () => {
  const next = '<li id="chat-messages-77-9"><div id="message-content-9">make Fuel\npass</div></li>';
  const posts = split('', { html: forumPosts('Discord', [['dustqueen', 'Hello.']]) + next });
  expect(posts[1]).toMatchObject({ handle: 'dustqueen', text: 'make Fuel\npass' });
});

test('a page of an unknown kind is split by its text, and its quotations are still exact', () => {
  const post = (author, minute, html) =>
    `<section><b>${author}</b> <i>3.3.2026 20.${minute}</i><p>${html}</p></section>`;
  const html =
    post('dustqueen', 10, 'Build Wells.') + post('gearhead_77', 11, '<blockquote>Raze it.</blockquote>Build a Garage.');
  expect(said(split(html))).toEqual([
    ['dustqueen', ['Build Wells.']],
    ['gearhead_77', ['Build a Garage.']],
  ]);
});

test('of two copies of a page, the later gives each post', () => {
  const copy = (words) =>
    forumPage('phpBB 3', [
      ['dustqueen', words],
      ['gearhead_77', 'pass'],
    ]);
  expect(split(copy('make Fuel') + copy('build Wells')).map(({ text }) => text)).toEqual(['build Wells', 'pass']);
});

test('a page nested past the limit is refused', () => {
  expect(() => split('<div>'.repeat(100_000))).toThrow('nests more than 250');
});

test("an export's announcements are no posts, and an account is known under its nickname", () => {
  const message = (type, content) => ({
    id: type,
    type,
    timestamp: '2026-03-03T20:10:00Z',
    content,
    author: { name: 'dustqueen', nickname: 'Her Dustiness' },
  });
  const messages = [message('ChannelPinnedMessage', 'Pinned a message.'), message('Reply', 'pass')];
  expect(split(JSON.stringify({ messages }))).toMatchObject([
    { author: 'Her Dustiness', handle: 'dustqueen', text: 'pass' },
  ]);
});

test.each([
  ['{"messages": [{"id"', 'damaged or cut short'],
  ['{"muster": "campaign"}', "not DiscordChatExporter's"],
  ['AuthorID,Author,Date,Content\n"1","dustqueen","today","pass', 'damaged or cut short'],
])('a bad export is refused by its cause: %s', (text, cause) => {
  expect(() => split(text)).toThrow(cause);
});
