import type { Viewer } from '../engine/people.ts';
import { deleteLink, putLink, selectLinks } from '../store/links.ts';
import type { Link } from './answers.ts';
import type { Book } from './book.ts';
import { holderOf, isPresent, viewerOf } from './seats.ts';
import { digest, newSecret } from './secrets.ts';

export function issueLink(book: Book, viewer: Viewer): Promise<string> {
  const { db, id, shelf } = book;
  return shelf.write(id, async () => {
    await book.headFor(viewer);
    const token = newSecret();
    await putLink(db, { campaign: id, holder: holderOf(viewer), token_hash: digest(token), issued_at: shelf.now() });
    return token;
  });
}

export function revokeLink({ db, id, shelf }: Book, viewer: Viewer): Promise<void> {
  return shelf.write(id, () => deleteLink(db, id, holderOf(viewer)));
}

/** Those that work. */
export async function listLinks(book: Book): Promise<Link[]> {
  const { game } = await book.head();
  const stored = await selectLinks(book.db, book.id);
  const links = stored.map(({ holder, issued_at }) => ({ viewer: viewerOf(holder), issuedAt: issued_at }));
  return links.filter(({ viewer }) => isPresent(book.ruleset, game, viewer));
}
