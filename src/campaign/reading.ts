import { line } from '../engine/blocks.ts';
import type { Viewer } from '../engine/people.ts';
import { packIn, withPack } from '../engine/view-pack.ts';
import { selectHeaders } from '../store/headers.ts';
import { countLetters } from '../store/letters.ts';
import { countDue } from '../store/notes.ts';
import { selectLatestNotices } from '../store/notices.ts';
import { selectTally } from '../store/tallies.ts';
import type { Feed, FeedItem, Glance, HistoryEntry, Scene } from './answers.ts';
import { deadlineOf, loadSchedule } from './deadlines/schedule.ts';
import { asStored, positionOf } from './head.ts';
import type { Journal } from './journal.ts';
import { hashOfProfiles } from './profiles/stored.ts';
import type { FeedPage, Looking, Page } from './requests.ts';
import { holderOf } from './seats.ts';
import { digest } from './secrets.ts';
import { mayUndo } from './undo.ts';

const PAGE_SIZE = 100;
const MAX_PAGE_SIZE = 1000;

/** Each table's hash. A stored game is never changed, and most of a viewer's tables are the game's own objects. */
const tableHashes = new WeakMap<object, string>();

export async function look(journal: Journal, viewer: Viewer, { knownPack }: Looking): Promise<Scene> {
  const scene = await sharedScene(journal, viewer);
  return asStored(scene.packHash === knownPack ? { ...scene, view: withPack(scene.view, null) } : scene);
}

export async function glance(journal: Journal, viewer: Viewer): Promise<Glance> {
  const { stage, stepToken, cursor, version } = await sharedScene(journal, viewer);
  return { stage, stepToken, cursor, version };
}

/** Its view may share parts with the cached game, so it must be copied before anyone is given it. */
async function sharedScene(journal: Journal, viewer: Viewer): Promise<Scene> {
  const { ruleset } = journal;
  const head = await journal.headFor(viewer);
  const { schedule } = await loadSchedule(journal);
  const { state } = head.game;
  const view = ruleset.sharedView?.(state, viewer) ?? ruleset.view(state, viewer);
  const pack = packIn(view);
  const scene = {
    ...positionOf(ruleset, head),
    view,
    packHash: pack ? hashOfPack(pack) : null,
    profilesHash: await hashOfProfiles(journal),
    cursor: (await selectTally(journal.db, journal.id, viewer)).count,
    mayUndo: await mayUndo(journal, head, viewer),
    isPlayedAlone: ruleset.sealed?.isPlayedAlone?.(state) ?? false,
    deadline: schedule && deadlineOf(schedule, journal.ruleset, head),
    letters: await countLetters(journal.db, { campaign: journal.id, holder: holderOf(viewer) }),
    reminders: viewer.role === 'referee' ? await countDue(journal.db, journal.id, ruleset.stage(state).number) : 0,
  };
  // The referee may see every entry, even one that changes nothing in the view.
  const version = digest([{ ...scene, view: withPack(view, null) }, viewer.role === 'referee' && head.sequence]);
  return { ...scene, version };
}

function hashOfPack(pack: object): string {
  const hashes = Object.entries(pack).map(([name, table]) => {
    if (typeof table !== 'object' || table === null) return [name, table];
    if (!tableHashes.has(table)) tableHashes.set(table, digest(table));
    return [name, tableHashes.get(table)];
  });
  return digest(hashes);
}

export async function readFeed(journal: Journal, viewer: Viewer, { after, before, limit }: FeedPage): Promise<Feed> {
  await journal.headFor(viewer);
  const { count, through } = await selectTally(journal.db, journal.id, viewer);
  const size = pageSize(limit);
  const end = Math.min(count, (before ?? Infinity) - 1);
  const first = Math.max(1, after === undefined ? end - size + 1 : after + 1);
  const last = Math.min(end, first + size - 1);
  if (last < first) return { items: [], cursor: count };

  const page = { through, skip: count - last, limit: last - first + 1 };
  const stored = await selectLatestNotices(journal.db, journal.id, viewer, page);
  const items = stored.reverse().map(({ at, audience, undoneBy, notice }, index) => ({
    number: first + index,
    at,
    public: audience === 'public',
    undone: undoneBy !== null,
    notice,
  }));
  return { items: viewer.role === 'referee' ? items : items.map(withoutUndoneSecret), cursor: count };
}

/** A rollback can hand a seat to someone else, who must not read what its last holder was told. */
function withoutUndoneSecret(item: FeedItem): FeedItem {
  if (item.public || !item.undone) return item;
  return { ...item, notice: { topic: 'undone', blocks: [line('A private notice was taken back.', 'aside')] } };
}

export async function readHistory(journal: Journal, { before, limit }: Page): Promise<HistoryEntry[]> {
  const headers = await selectHeaders(journal.db, journal.id, { before, limit: pageSize(limit) });
  return headers.map(
    ({ left: _left, epoch: _epoch, restores: _restores, post: _post, continues: _continues, ...entry }) => entry,
  );
}

function pageSize(limit: number = PAGE_SIZE): number {
  return Math.max(1, Math.min(limit, MAX_PAGE_SIZE));
}
