// Pages in each forum engine's markup, cut down to the elements around a post. The names and words are invented.

const SIGNATURE = 'Build a Fortress.';
const when = ({ minute }) => `Tue Mar 03, 2026 8:${minute} pm`;

/** For each engine: how it quotes, what it prints for one post, and what stands around the posts. */
export const ENGINES = {
  'phpBB 3': {
    quote: (who, html) => `<blockquote><div><cite>${who} wrote:</cite>${html}</div></blockquote>`,
    post: (post) => `<div id="p${post.id}" class="post has-profile bg2"><div class="inner">
      <dl class="postprofile"><dt><a class="username" href="memberlist.php?u=2">${post.author}</a></dt><dd><strong>Posts:</strong> 311</dd></dl>
      <div class="postbody"><h3><a href="#p${post.id}">Re: Turn 5</a></h3>
      <p class="author">by <strong><a class="username" href="memberlist.php?u=2">${post.author}</a></strong> » ${when(post)}</p>
      <div class="content">${post.html}</div>
      ${post.edited ? `<div class="notice">Last edited by ${post.author} on Tue Mar 03, 2026 9:00 pm, edited 1 time in total.</div>` : ''}
      <div class="signature">${SIGNATURE}</div></div><div class="back2top"><a href="#top">Top</a></div></div></div>`,
  },
  NationStates: {
    quote: (who, html) => `<blockquote><div><cite>${who} wrote:</cite>${html}</div></blockquote>`,
    post: (
      post,
    ) => `<div id="p${post.id}" class="post bg1"><dl class="postprofile"><dt><a href="/nation=x">${post.author}</a></dt><dd>Senator</dd></dl>
      <div class="postbody"><p class="author"><a href="#p${post.id}"><img alt="Post"></a>by <strong><a href="/nation=x">${post.author}</a></strong> &raquo; ${when(post)}</p>
      <div class="content">${post.html}</div><div class="signature">${SIGNATURE}</div></div></div>`,
  },
  'XenForo 2': {
    quote: (
      who,
      html,
    ) => `<blockquote class="bbCodeBlock bbCodeBlock--quote"><div class="bbCodeBlock-title">${who} said:</div>
      <div class="bbCodeBlock-content">${html}<div class="bbCodeBlock-expandLink"><a>Click to expand...</a></div></div></blockquote>`,
    post: (post) => `<article class="message message--post" data-author="${post.author}" data-content="post-${post.id}">
      <section class="message-user"><h4><a class="username">${post.author}</a></h4><h5>Member</h5></section>
      <header class="message-attribution"><div><a><time>Mar 3, 2026</time></a></div><div><a href="/post-${post.id}">#${post.minute}</a></div></header>
      <article class="message-body"><div class="bbWrapper">${post.html}</div></article>
      ${post.edited ? '<div class="message-lastEdit">Last edited: <time>Mar 4, 2026</time></div>' : ''}
      <aside class="message-signature"><div class="bbWrapper">${SIGNATURE}</div></aside><footer><a>Like</a> <a>Reply</a></footer></article>`,
  },
  'XenForo 1': {
    quote: (who, html) => `<div class="bbCodeBlock bbCodeQuote"><aside><div class="attribution">${who} said:</div>
      <blockquote class="quoteContainer"><div class="quote">${html}</div></blockquote></aside></div>`,
    post: (
      post,
    ) => `<li id="post-${post.id}" class="message" data-author="${post.author}"><div class="messageContent"><article>
      <blockquote class="messageText">${post.html}</blockquote></article></div><div class="signature">${SIGNATURE}</div>
      <div class="messageMeta"><span class="DateTime">Mar 3, 2026</span><a>#${post.minute}</a></div></li>`,
    around: (posts) => `<ol id="messageList">${posts}</ol>`,
  },
  'vBulletin 3': {
    quote: (who, html) => `<div style="margin:20px"><div class="smallfont">Quote:</div><table><tr><td class="alt2">
      <div>Originally Posted by <strong>${who}</strong></div><div>${html}</div></td></tr></table></div>`,
    post: (
      post,
    ) => `<div id="edit${post.id}"><table id="post${post.id}" class="tborder"><tr><td class="thead"><a name="post${post.id}"></a> 03-03-2026, 08:${post.minute} PM</td></tr>
      <tr><td class="alt2"><div id="postmenu_${post.id}"><a class="bigusername">${post.author}</a></div></td>
      <td class="alt1"><div id="post_message_${post.id}">${post.html}</div><div>__________________<br>${SIGNATURE}</div></td></tr></table></div>`,
    around: (posts) => `<div id="posts">${posts}</div>`,
  },
  'vBulletin 4': {
    quote: (
      who,
      html,
    ) => `<div class="bbcode_container"><div class="bbcode_quote"><div class="bbcode_postedby">Originally Posted by ${who}</div>
      <div class="message">${html}</div></div></div>`,
    post: (
      post,
    ) => `<li id="post_${post.id}" class="postcontainer"><span class="postdate"><span class="date">2026-03-03, 08:${post.minute} PM</span></span>
      <div class="userinfo"><a class="username"><strong>${post.author}</strong></a></div>
      <div id="post_message_${post.id}"><blockquote class="postcontent restore">${post.html}</blockquote></div>
      <blockquote class="signature restore">${SIGNATURE}</blockquote></li>`,
    around: (posts) => `<ol id="posts">${posts}</ol>`,
  },
  'vBulletin 5': {
    quote: (who, html) =>
      `<div class="bbcode_quote"><div>Originally posted by ${who}</div><div class="message">${html}</div></div>`,
    post: (
      post,
    ) => `<li data-node-id="${post.id}"><div itemprop="author"><div class="author"><a><span itemprop="name">${post.author}</span></a></div><div>Member</div></div>
      <time>03-03-2026, 08:${post.minute} PM</time><div itemprop="text">${post.html}</div><div class="post-signature">${SIGNATURE}</div></li>`,
    around: (posts) => `<ul>${posts}</ul>`,
  },
  NodeBB: {
    quote: (who, html) => `<blockquote><p>@${who} said:</p><p>${html}</p></blockquote>`,
    post: (
      post,
    ) => `<li component="post" data-pid="${post.id}" data-username="${post.author}"><span class="timeago" title="${when(post)}">2 hours ago</span>
      <div component="post/content">${post.html}</div><div component="post/signature">${SIGNATURE}</div></li>`,
    around: (posts) => `<ul component="topic">${posts}</ul>`,
  },
  SMF: {
    quote: (who, html) =>
      `<div class="quoteheader">Quote from: ${who}</div><blockquote class="bbc_standard_quote">${html}</blockquote>`,
    post: (
      post,
    ) => `<div class="windowbg"><div class="post_wrapper"><div class="poster"><h4><a href="?action=profile;u=2">${post.author}</a></h4></div>
      <div class="postarea"><div class="keyinfo"><div class="smalltext">« Reply #${post.minute} on: March 03, 2026, 08:${post.minute}:00 PM »</div></div>
      <div class="post"><div class="inner" id="msg_${post.id}">${post.html}</div></div></div><div class="signature">${SIGNATURE}</div></div></div>`,
  },
  MyBB: {
    quote: (who, html) => `<blockquote class="mycode_quote"><cite>${who} Wrote:</cite>${html}</blockquote>`,
    post: (
      post,
    ) => `<div class="post" id="post_${post.id}"><div class="author_information"><strong><span class="largetext"><a>${post.author}</a></span></strong></div>
      <span class="post_date">03-03-2026, 08:${post.minute} PM</span><div class="post_body">${post.html}</div><div class="signature">${SIGNATURE}</div></div>`,
  },
  Discourse: {
    quote: (who, html) =>
      `<aside class="quote"><div class="title">${who}:</div><blockquote><p>${html}</p></blockquote></aside>`,
    post: (
      post,
    ) => `<article id="post_${post.minute}" data-post-id="${post.id}"><div class="names"><span class="username"><a data-user-card="${post.author}">${post.author}</a></span></div>
      <span class="relative-date" title="${when(post)}">2h</span><div class="cooked">${post.html}</div><button>Reply</button></article>`,
  },
  Invision: {
    quote: (who, html) =>
      `<blockquote class="ipsQuote"><div class="ipsQuote_citation">2 hours ago, ${who} said:</div><div>${html}</div></blockquote>`,
    post: (
      post,
    ) => `<article id="elComment_${post.id}"><aside><h3 class="cAuthorPane_author"><a>${post.author}</a></h3></aside>
      <time title="03/03/2026 08:${post.minute} PM">2 hours ago</time><div data-role="commentContent">${post.html}</div>
      <div data-role="memberSignature">${SIGNATURE}</div></article>`,
  },
  Discord: {
    quote: (_, html) => `<div class="blockquoteContainer_a1"><blockquote>${html}</blockquote></div>`,
    post: (
      post,
    ) => `<li id="chat-messages-77-${post.id}"><div id="message-reply-context-${post.id}"><span class="username_a1">@lurker</span><div id="message-content-1">${SIGNATURE}</div></div>
      <h3><span id="message-username-${post.id}"><span class="username_a1">${post.author}</span><span class="clanTag_a1">WAR</span></span>
      <time id="message-timestamp-${post.id}"><i> — </i>03/03/2026 20:${post.minute}</time></h3>
      <div id="message-content-${post.id}">${post.html}${post.edited ? '<span class="edited_a1">(edited)</span>' : ''}</div>
      <div id="message-accessories-${post.id}"><article>${SIGNATURE}</article></div></li>`,
    around: (posts) => `<ol>${posts}</ol>`,
  },
  DiscordChatExporter: {
    quote: (_, html) =>
      `<div class="chatlog__markdown-quote"><div class="chatlog__markdown-quote-content">${html}</div></div>`,
    post: (
      post,
    ) => `<div class=chatlog__message-container data-message-id=${post.id}><div class=chatlog__reply>${SIGNATURE}</div>
      <div class=chatlog__header><span class=chatlog__author title="${post.author}">A nickname</span><span class=chatlog__timestamp><a>03/03/2026 20:${post.minute}</a></span></div>
      <div class="chatlog__content chatlog__markdown"><span class=chatlog__markdown-preserve>${post.html}</span></div><div class=chatlog__embed>${SIGNATURE}</div></div>`,
  },
};

/** `posts` are [author, html], with any more facts of the post after them. */
export function forumPosts(engine, posts) {
  const { post, around = (html) => html } = ENGINES[engine];
  const each = posts.map(([author, html, more], place) =>
    post({ author, html, id: 500 + place, minute: 10 + place, ...more }),
  );
  return around(each.join('\n'));
}

export function forumPage(engine, posts) {
  return `<!DOCTYPE html><html lang="en"><head><meta charset="utf-8"><title>Turn 5</title><script>let a = '<div>';</script></head>
    <body><nav><a>Board index</a> <a>Search</a></nav><h1>Build an empire: turn 5</h1>${forumPosts(engine, posts)}
    <footer><a>Post Reply</a><p>All times are UTC</p></footer></body></html>`;
}
