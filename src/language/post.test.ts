import { expect, test } from 'vitest';
import { readPost } from './post.ts';

const live = (post) => readPost(post).flatMap((passage) => (passage.role === 'said' ? passage.text : []));

test.each([
  ['BBCode', '[b][color=#f00]go[/color][/b] [size=150]north[/size]', ['go north']],
  ['Markdown', '***go*** _north_ to ||gearhead_77|| \\- `now`', ['go north to gearhead_77 - now']],
  ['brackets that are no tag', 'go [2 Supplies]', ['go [2 Supplies]']],
  ['a list on one line', '[list=1][*]one[*]two[/list]', ['one', 'two']],
  ['code blocks', '```text\none\n```\n[code]two[/code]', ['one', 'two']],
  ['comments and ruled lines', '# note\n-----\none', ['one']],
  ['nested quotes', '[quote=a]x\n[QUOTE="b, post: 3"]y[/QUOTE]\nz[/quote]one', ['one']],
  ['an unclosed quote, which costs one line', '[quote]x\none', ['one']],
  ['Markdown quotes', '> x\n**> y**\none\n>>> y\nz', ['one']],
  ['struck words', 'go ~~south~~ [s]east[/s] north\n~~x\ny~~', ['go north']],
  ['an Orders heading', 'x\n[b]Orders[/b]\none\n## Army\ntwo', ['one', 'two']],
  ['a Markdown Orders heading', 'x\n## Turn 4 orders\none', ['one']],
  ['a heading with an order on its line', "x\n**Ash's orders:** one\ntwo", ['one', 'two']],
  ['story after the orders', 'Orders:\none\nIC: x\ny', ['one']],
  ['an Orders spoiler', 'x [SPOILER="Turn 4 Orders"]one\ntwo[/SPOILER] y', ['one', 'two']],
  ['an unclosed Orders spoiler', 'x\n[spoiler=Orders]\none', ['one']],
  ['another spoiler', 'one\n[spoiler=Army]two[/spoiler]', ['one', 'two']],
  ['a quoted Orders spoiler', '[quote][spoiler=Orders]x[/spoiler][/quote]\none', ['one']],
  ['empty tick boxes', '[X] one\n[ ] x\n- ( ) y\n☐ z', ['[X] one']],
  ['a BBCode table', '[table][tr]\n[td]a[/td]\n[td]b[/td][/tr][/table]\none', ['| a | b |', 'one']],
  ['speech that spans lines', 'He said "go\nnorth\nnow."\none', ['He said "go"', '"north"', '"now."', 'one']],
  ['prose about orders', 'one\nOrders came at dawn.', ['one', 'Orders came at dawn.']],
])('%s', (_, post, expected) => {
  expect(live(post)).toEqual(expected);
});

test('what is set aside is still shown, on its own line', () => {
  expect(readPost('Dawn.\r\n[quote]x[/quote]\r\nOrders\r\none')).toEqual([
    { line: 1, text: 'Dawn.', role: 'aside' },
    { line: 2, text: 'x', role: 'unsaid' },
    { line: 3, text: 'Orders', role: 'heading' },
    { line: 4, text: 'one', role: 'said' },
  ]);
});
