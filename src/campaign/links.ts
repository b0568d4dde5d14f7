import { player, type SeatId, type Viewer } from '../engine/people.ts';
import { deleteDestinations } from '../store/destinations.ts';
import { deleteLink, putLink, selectLinks } from '../store/links.ts';
import type { Database } from '../store/tables.ts';
import type { Link } from './answers.ts';
import { KINDS } from './delivery/kinds.ts';
import type { Journal } from './journal.ts';
import { holderOf, isPresent, viewerHolding } from './seats.ts';
import { digest, newSecret } from './secrets.ts';

export function issueLink(journal: Journal, viewer: Viewer): Promise<string> {
  const { db, id, runtime } = journal;
  return runtime.write(id, async () => {
    await journal.headFor(viewer);
    const token = newSecret();
    await db.transaction().execute(async (transaction) => {
      await withdrawLink(transaction, id, viewer);
      await putLink(transaction, {
        campaign: id,
        holder: holderOf(viewer),
        token_hash: digest(token),
        issued_at: runtime.now(),
      });
    });
    return token;
  });
}

export function revokeLink({ db, id, runtime }: Journal, viewer: Viewer): Promise<void> {
  return runtime.write(id, () => db.transaction().execute((transaction) => withdrawLink(transaction, id, viewer)));
}

/** Whoever held a private link may have set its destinations, and must not go on getting its news. */
export async function withdrawLink(transaction: Database, campaign: string, viewer: Viewer): Promise<void> {
  const holder = holderOf(viewer);
  const hadLink = await deleteLink(transaction, campaign, holder);
  if (!hadLink || viewer.role === 'spectator') return;
  for (const [kind, { endsWithLink }] of Object.entries(KINDS)) {
    if (endsWithLink) await deleteDestinations(transaction, { campaign, kind, holder });
  }
}

/** Leaves a seat with no link and no destination. */
export async function vacate(transaction: Database, campaign: string, seat: SeatId): Promise<void> {
  await deleteLink(transaction, campaign, holderOf(player(seat)));
  await deleteDestinations(transaction, { campaign, holder: holderOf(player(seat)) });
}

/** Those that work. */
export async function listLinks(journal: Journal): Promise<Link[]> {
  const { game } = await journal.head();
  const stored = await selectLinks(journal.db, journal.id);
  const links = stored.map(({ holder, issued_at }) => ({ viewer: viewerHolding(holder), issuedAt: issued_at }));
  return links.filter(({ viewer }) => isPresent(journal.ruleset, game, viewer));
}
