import type { z } from 'zod';
import { type CampaignEvent, type Looking, NotFound, type SeatRequest } from '../campaign/index.ts';
import { digest } from '../campaign/secrets.ts';
import { mayRead } from '../engine/notice.ts';
import type { Seat, Viewer } from '../engine/people.ts';
import { admitToCampaign, type Visit } from './access.ts';
import type * as answers from './answers.ts';
import { nameOf, viewerOf, whoOf } from './links.ts';
import { Problem } from './problems.ts';
import type { Exchange } from './route.ts';

export interface Ping {
  cell: string;
  /** The name of whoever points. */
  by: string;
}

/** A slow listener is sent only the latest. */
const MAX_WAITING_PINGS = 10;

export type SceneEvent =
  | { event: 'change'; id: string; data: z.output<typeof answers.glance> }
  | { event: 'ping'; data: Ping }
  | { event: 'closed'; data: { message: string } };

/** The referee sees exactly what the viewer would, and besides that the list of seats. */
export async function sceneFor(visit: Visit, options: Looking = {}): Promise<z.output<typeof answers.scene>> {
  const { campaign, isReferee } = visit;
  const { id, name, ruleset } = campaign;
  const viewer = viewerOf(whoOf(visit.viewer));
  const [scene, seats, requests] = await Promise.all([
    campaign.look(viewer, options),
    campaign.seats(),
    isReferee ? campaign.seatRequests.waiting() : null,
  ]);
  return {
    ...scene,
    id,
    name,
    rules: ruleset.id,
    sealed: ruleset.sealed !== undefined,
    viewer,
    viewerName: nameOf(viewer, seats),
    seats: isReferee ? seats : null,
    seatRequests: requests?.length ?? null,
    version: requests ? refereesVersion(scene.version, seats, requests) : scene.version,
  };
}

async function changeFor({ campaign, viewer, isReferee }: Visit): Promise<z.output<typeof answers.glance>> {
  const glance = await campaign.glance(viewerOf(whoOf(viewer)));
  if (!isReferee) return glance;
  const [seats, requests] = await Promise.all([campaign.seats(), campaign.seatRequests.waiting()]);
  return { ...glance, version: refereesVersion(glance.version, seats, requests) };
}

function refereesVersion(version: string, seats: Seat[], requests: SeatRequest[]): string {
  return digest([version, seats, requests]);
}

/**
 * Tells a viewer whenever their own scene changes, and at no other time: an event's mere arrival would give away
 * another player's secret move. Its id is the scene's version, so a listener who comes back hears at once if they missed
 * anything. Writes made while the listener is busy lead to one more look, so a slow one builds up no backlog.
 */
export async function* followScene(call: Exchange & Visit): AsyncGenerator<SceneEvent> {
  const { site, caller, campaign, viewer, isReferee, signal } = call;
  const entry = { access: 'reader', id: campaign.id, as: whoOf(viewer) } as const;
  let seen = call.lastEventId;
  let wake = (): void => undefined;
  const onChange = (): void => wake();
  let pings: Ping[] = [];
  const unsubscribe = campaign.subscribe((events) => {
    const pointed = events.flatMap((event) => (event.type === 'pinged' ? [{ cell: event.cell, by: event.by }] : []));
    pings = [...pings, ...pointed].slice(-MAX_WAITING_PINGS);
    if (isReferee || events.some((event) => mayShow(event, viewer))) wake();
  });
  for (const stop of [site.closing, signal]) stop?.addEventListener('abort', onChange);
  try {
    while (!site.closing.aborted && !signal?.aborted) {
      const woken = new Promise<void>((resolve) => {
        wake = resolve;
      });
      // Admitted afresh each time, so that a revoked link hears nothing more.
      const change = await changeFor(await admitToCampaign(site, caller, entry));
      if (change.version !== seen) yield { event: 'change', id: change.version, data: change };
      seen = change.version;
      for (const data of pings.splice(0)) yield { event: 'ping', data };
      await woken;
    }
  } catch (error) {
    if (!(error instanceof Problem || error instanceof NotFound)) throw error;
    yield { event: 'closed', data: { message: error.message } };
  } finally {
    unsubscribe();
    for (const stop of [site.closing, signal]) stop?.removeEventListener('abort', onChange);
  }
}

/** Proxies give up on an answer after half a minute or more. */
const MAX_WAIT_MS = 25_000;

/** The stream's next event as a whole answer, for a caller behind a proxy that holds streams back until they end. */
export async function nextChange(call: Exchange & Visit, seen?: string): Promise<z.output<typeof answers.nextChange>> {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), MAX_WAIT_MS);
  const signal = AbortSignal.any([patience.signal, ...(call.signal ? [call.signal] : [])]);
  try {
    for await (const { event, data } of followScene({ ...call, lastEventId: seen, signal })) {
      if (event === 'closed') throw new Problem('no-link', data.message);
      return event === 'ping' ? { ...(await changeFor(call)), ping: data } : data;
    }
    return await changeFor(call);
  } finally {
    clearTimeout(timer);
  }
}

function mayShow(event: CampaignEvent, viewer: Viewer): boolean {
  return event.type !== 'changed' || !event.seenBy || mayRead(viewer, event.seenBy);
}
