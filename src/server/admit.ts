import type { Campaign } from '../campaign/index.ts';
import { type Actor, type Player, REFEREE, SPECTATOR, type Viewer } from '../engine/people.ts';
import type { Access, CampaignAccess } from './api/route.ts';
import type { Keyring } from './keyring.ts';
import { viewerOf, type Who, whoOf } from './links.ts';
import { Problem } from './problems.ts';
import type { Site } from './site.ts';

/** Whom each kind of route lets in. */
interface Admitted {
  reader: Viewer;
  actor: Actor;
  player: Player;
  referee: typeof REFEREE;
}

/** A caller who has been let into a campaign. */
export interface Visit<A extends CampaignAccess = CampaignAccess> {
  campaign: Campaign;
  viewer: Admitted[A];
  /** The caller is the referee, whoever they are viewing as. */
  isReferee: boolean;
}

const NO_LINK =
  'You have no working link to this campaign. Open your link again; if it has been replaced, ask the referee for a new one.';
const NO_HOST_KEY = "This needs the host's key. Open the link that Muster printed when it started.";

const GATES: Record<CampaignAccess, { roles: Viewer['role'][]; otherwise: string }> = {
  reader: { roles: ['referee', 'player', 'spectator'], otherwise: NO_LINK },
  actor: { roles: ['referee', 'player'], otherwise: 'A spectator may only watch.' },
  player: {
    roles: ['player'],
    otherwise: 'Orders belong to a seat. Only its player or the referee, as that seat, may give them.',
  },
  referee: { roles: ['referee'], otherwise: 'Only the referee may do this.' },
};

export function isForCampaign(access: Access): access is CampaignAccess {
  return access in GATES;
}

export async function admitToSite(access: Exclude<Access, CampaignAccess>, keyring: Keyring): Promise<void> {
  if (access === 'anyone') return;
  const allowed = await (access === 'creator' ? keyring.mayCreate() : keyring.isHost());
  if (!allowed) throw new Problem('no-link', NO_HOST_KEY);
}

/** A stranger gets the same answer whether or not the campaign or the seat exists. */
export async function admitToCampaign(
  site: Site,
  keyring: Keyring,
  { access, id, as }: { access: CampaignAccess; id: string; as: Who | undefined },
): Promise<Visit> {
  const held = (await keyring.links(id)).map(({ viewer }) => viewer);
  const isReferee = held.some(({ role }) => role === 'referee') || (await keyring.isHost());
  if (!isReferee && held.length === 0) throw new Problem('no-link', NO_LINK);

  const campaign = await site.campaigns.get(id);
  const viewer = as === undefined ? usualViewer(held, isReferee) : chosenViewer(viewerOf(as), held, isReferee);
  if (isReferee) await requireSeat(campaign, viewer);
  const { roles, otherwise } = GATES[access];
  if (!roles.includes(viewer.role)) throw new Problem('forbidden', otherwise);
  return { campaign, viewer, isReferee };
}

export async function requireSeat(campaign: Campaign, viewer: Viewer): Promise<void> {
  if (viewer.role !== 'player' || (await campaign.seats()).some(({ id }) => id === viewer.seat)) return;
  throw new Problem('not-found', `This campaign has no seat "${viewer.seat}".`);
}

function usualViewer(held: Viewer[], isReferee: boolean): Viewer {
  if (isReferee) return REFEREE;
  const [seat, another] = held.filter(({ role }) => role === 'player');
  if (another) throw new Problem('invalid', 'You hold several seats in this campaign. Choose one with ?as=SEAT.');
  return seat ?? SPECTATOR;
}

function chosenViewer(wanted: Viewer, held: Viewer[], isReferee: boolean): Viewer {
  if (wanted.role === 'spectator' || held.some((viewer) => whoOf(viewer) === whoOf(wanted))) return wanted;
  if (isReferee) return wanted.role === 'player' ? { ...wanted, byReferee: true } : wanted;
  const whose = wanted.role === 'referee' ? "the referee's link" : 'a working link for that seat';
  throw new Problem('forbidden', `You do not have ${whose}.`);
}
