import { markdown } from '../../publish/formats.ts';
import { splitIntoPosts } from '../../publish/posts.ts';
import type { Bulletin } from '../delivery/bulletins.ts';
import type { DestinationKind, Message } from '../delivery/kind.ts';

/** Discord cannot tell a webhook's repeat from a new post. */
export const WEBHOOK: DestinationKind = {
  messagesFor: ({ bulletin, journal }) => (bulletin ? postsOf(journal.record.name, bulletin) : []),
  repeatableMinutes: 0,
  endsWithLink: true,
  whenGone: 'wait',
};

/** To end a post with. Discord shows it in each reader's own time. */
export function deadlineLine(dueAt: string | null | undefined): string {
  const seconds = dueAt && Math.floor(Date.parse(dueAt) / 1000);
  return seconds ? `\n\n**Deadline:** <t:${seconds}:F> (<t:${seconds}:R>)` : '';
}

export function postsOf(campaign: string, { title, notices, dueAt, expiresAt = null }: Bulletin): Message[] {
  const ending = deadlineLine(dueAt);
  const publication = { title: `${campaign}: ${title}`, notices };
  const posts = splitIntoPosts(publication, 'markdown', markdown.postSize - ending.length);
  return posts.map((post, index) => ({
    title,
    part: index + 1,
    parts: posts.length,
    content: index === posts.length - 1 ? post + ending : post,
    expiresAt,
  }));
}
