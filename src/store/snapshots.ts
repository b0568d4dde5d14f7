import { createHash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import type { Game } from '../engine/game.ts';
import { compress, expand } from './compress.ts';
import type { Database } from './tables.ts';

// A game keeps its tables under the key `pack`. They seldom change, so a campaign stores each version once, by its hash.

const MAX_CACHED_PACKS = 64;

/** Campaigns with the same tables share one copy in memory, and with it whatever the rules compile from them. */
const packs = new LRUCache<string, object>({ max: MAX_CACHED_PACKS });

export interface Snapshot {
  sequence: number;
  game: Game;
}

export async function insertSnapshot(db: Database, campaign: string, { sequence, game }: Snapshot): Promise<void> {
  const { pack } = game.state as { pack?: unknown };
  const hash = typeof pack === 'object' && pack ? await putPack(db, campaign, pack) : null;
  // The key keeps its place among the others.
  const rest = hash ? { ...game, state: { ...game.state, pack: null } } : game;
  await db
    .insertInto('snapshots')
    .values({ campaign, sequence, pack: hash, game: compress(JSON.stringify(rest)) })
    .execute();
}

/** The latest one up to an entry. */
export async function selectSnapshot(db: Database, campaign: string, through: number): Promise<Snapshot> {
  const row = await db
    .selectFrom('snapshots')
    .select(['sequence', 'pack', 'game'])
    .where('campaign', '=', campaign)
    .where('sequence', '<=', through)
    .orderBy('sequence', 'desc')
    .limit(1)
    .executeTakeFirstOrThrow();
  const game = JSON.parse(expand(row.game).toString());
  if (row.pack !== null) game.state.pack = packs.get(row.pack) ?? (await selectPack(db, campaign, row.pack));
  return { sequence: row.sequence, game };
}

async function putPack(db: Database, campaign: string, pack: object): Promise<string> {
  const json = JSON.stringify(pack);
  const hash = createHash('sha256').update(json).digest('base64url');
  const stored = db.selectFrom('packs').select('hash').where('campaign', '=', campaign).where('hash', '=', hash);
  if (await stored.executeTakeFirst()) return hash;
  await db
    .insertInto('packs')
    .values({ campaign, hash, pack: compress(json) })
    .execute();
  return hash;
}

async function selectPack(db: Database, campaign: string, hash: string): Promise<object> {
  const row = await db
    .selectFrom('packs')
    .select('pack')
    .where('campaign', '=', campaign)
    .where('hash', '=', hash)
    .executeTakeFirstOrThrow();
  const pack = packs.get(hash) ?? JSON.parse(expand(row.pack).toString());
  packs.set(hash, pack);
  return pack;
}
