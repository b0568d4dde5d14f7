/**
 * Where one kind of site keeps the parts of a post, as CSS selectors. One that ends in "@name" gives that attribute of
 * the element, and "@name" alone gives the post's own. Of a list, the first that finds anything counts.
 */
export interface ForumEngine {
  /** Ids are compared only between posts of one family. */
  family: string;
  post: string;
  id: string[];
  author: string[];
  /** Where the author shown is a nickname. */
  account?: string[];
  when: string[];
  body: string;
  /** Inside a post, and not said by its author. */
  leaveOut?: string;
  /** Present only in an edited post. It is left out too. */
  editNote?: string;
  /** Besides `blockquote`. */
  quote?: string;
  /** Line breaks are in the text itself, and a run of messages names its author once. */
  isChat?: true;
}

export const FORUM_ENGINES: ForumEngine[] = [
  {
    family: 'phpbb',
    post: 'div.post[id^=p]',
    id: ['@id'],
    author: [
      '.author [class^=username]',
      '.author strong',
      '.author a[href*=member], .author a[href*=nation]',
      '.postprofile dt',
    ],
    when: ['.author time', '.author'],
    body: 'div.content',
    leaveOut: '.signature, .codebox > p',
    editNote: '.notice',
  },
  {
    family: 'xenforo',
    post: 'article[data-content^=post-]',
    id: ['@data-content'],
    author: ['@data-author'],
    when: ['.message-attribution time', 'time'],
    body: '.message-body .bbWrapper',
    leaveOut:
      '.message-signature, .bbCodeBlock-expandLink, .bbCodeBlock-shrinkLink, .bbCodeBlock--unfurl, .bbCodeBlock--code > .bbCodeBlock-title',
    editNote: '.message-lastEdit',
    quote: '.bbCodeBlock--quote',
  },
  {
    family: 'xenforo',
    post: 'li[id^=post-][data-author]',
    id: ['@id'],
    author: ['@data-author'],
    when: ['.messageMeta .DateTime'],
    body: '.messageText',
    leaveOut: '.signature, .quoteExpand',
    editNote: '.editDate',
    quote: '.bbCodeQuote, .quoteContainer',
  },
  {
    family: 'vbulletin',
    post: 'table[id^=post]:not([id=posts]), [id=posts] table:has([id^=postmenu_])',
    id: ['[id^=post_message_]@id'],
    author: ['a.bigusername', '[id^=postmenu_] a', '[id^=postmenu_]'],
    when: ['td.thead:has(a[name])', 'td.thead'],
    body: '[id^=post_message_]',
    editNote: '.smallfont > em',
    quote: 'div:has(> .smallfont + table), table:has(td.alt2)',
  },
  {
    family: 'vbulletin',
    post: 'li[id^=post_], [id=posts] > li',
    id: ['@id', '[id^=post_message_]@id'],
    author: ['.userinfo a.username', '.username'],
    when: ['.postdate .date', '.date'],
    body: 'blockquote.postcontent:not(.lastedited)',
    leaveOut: '.signature, .bbcode_description',
    editNote: '.lastedited',
    quote: '.bbcode_quote',
  },
  {
    family: 'vbulletin',
    post: 'li[data-node-id]',
    id: ['@data-node-id'],
    author: [
      '[itemprop=author] [itemprop=name]',
      '[itemprop=author] .author',
      '[itemprop=author] a',
      '[itemprop=author]',
    ],
    when: ['time'],
    body: '[itemprop=text]',
    leaveOut: '.post-signature',
    editNote: '.b-post__edit',
    quote: '.bbcode_quote',
  },
  {
    family: 'nodebb',
    post: 'li[data-pid]',
    id: ['@data-pid'],
    author: ['@data-username', '[data-username]@data-username'],
    when: ['.timeago@title', '.timeago'],
    body: '[component="post/content"]',
    leaveOut: '[component="post/signature"], [component="post/parent"]',
    editNote: '[component="post/edit-indicator"]:not(.hidden)',
  },
  {
    family: 'smf',
    post: ':is(div, td, tr):has(> .poster)',
    id: ['[id^=msg_]:is(.inner, .post)@id'],
    author: ['.poster h4 a[href*=profile]', '.poster h4'],
    when: ['.postinfo a.smalltext', '.keyinfo .smalltext'],
    body: '.post .inner, .post[id^=msg_]',
    leaveOut: '.signature, .quoteheader, .quotefooter, .codeheader',
    editNote: '.modified:contains(:)',
    quote: '.quote',
  },
  {
    family: 'mybb',
    post: 'div.post[id^=post_]',
    id: ['@id'],
    author: ['.author_information .largetext'],
    when: ['.post_date'],
    body: '.post_body',
    leaveOut: '.signature',
    editNote: '.edited_post',
  },
  {
    family: 'discourse',
    post: 'article[data-post-id]',
    id: ['@data-post-id'],
    author: ['.names [data-user-card]@data-user-card', '.names .username'],
    when: ['.relative-date@title', '.relative-date'],
    body: '.cooked',
    leaveOut: '.embedded-posts, .onebox',
    editNote: '.post-info.edits',
    quote: 'aside.quote',
  },
  {
    family: 'invision',
    post: 'article[id^=elComment_]',
    id: ['@id'],
    author: ['.cAuthorPane_author a', '.cAuthorPane_author'],
    when: ['time@title', 'time'],
    body: '[data-role=commentContent]',
    leaveOut: '[data-role=memberSignature]',
    editNote: '[data-excludequote]',
  },
  {
    family: 'discord',
    post: 'li[id^=chat-messages-]',
    id: ['@id'],
    author: ['[id^=message-username-] [class*=username]', '[id^=message-username-]'],
    when: ['time[id^=message-timestamp-]', 'time'],
    body: '[id^=message-content-]',
    leaveOut:
      '[id^=message-reply-context-], [id^=message-accessories-], [class*=hiddenVisually], [class*=systemMessage] > *',
    editNote: '[class*=edited]',
    isChat: true,
  },
  {
    // DiscordChatExporter's HTML.
    family: 'discord',
    post: '.chatlog__message-container',
    id: ['@data-message-id'],
    author: ['.chatlog__author'],
    account: ['.chatlog__author@title'],
    when: ['.chatlog__timestamp', '.chatlog__short-timestamp@title'],
    body: '.chatlog__content',
    leaveOut: '.chatlog__reply, .chatlog__reference, .chatlog__embed, [class*=chatlog__forwarded]',
    editNote: '.chatlog__edited-timestamp',
    quote: '.chatlog__markdown-quote',
    isChat: true,
  },
];
