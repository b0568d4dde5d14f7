import type { Access, Campaign, Campaigns } from '../campaign/index.ts';
import { type Actor, type Player, REFEREE, SPECTATOR, type Viewer } from '../engine/people.ts';
import { tokenIn, viewerOf, type Who, whoOf } from './links.ts';
import { Problem } from './problems.ts';
import type { Site } from './site.ts';

/** A campaign's routes. `reader` is any of its links, `actor` a player's or the referee's, `player` needs a seat. */
export type CampaignGate = 'reader' | 'actor' | 'player' | 'referee';

/** Who may call a route. `creator` is the host, or anyone where the host has opened creation to all. */
export type Gate = 'anyone' | 'creator' | 'host' | CampaignGate;

/** Who is asking, as an adapter knows them: by cookies, by a token, or by a chat account. */
export interface Caller {
  /** Tells callers who hold no link apart, as a network address does. */
  id: string;
  /** The origin of the links that they are given. */
  origin: string;
  /** A chat account, which its adapter has seen in this campaign's channel. It may ask for a seat uninvited. */
  member?: { account: string; campaign: string } | undefined;
  /** They came through a tunnel, so what the host has opened to all on its own network is not open to them. */
  viaTunnel?: boolean | undefined;
  /** The chat channel that they are asking from, if they may manage it. */
  managedChannel?: string | undefined;
  isHost(): Promise<boolean>;
  /** Their places in one campaign, or in all. It is asked for every call, so a revoked link fails at once. */
  links(campaign?: string): Promise<Access[]>;
  /** For a caller who can be remembered, as a browser can. */
  keep?(opens: Access | 'host', token: string): void;
  forget?(campaign?: string, who?: Who): void;
}

/** A caller who presents one link or token, or the host's key. */
export function bearerOf(campaigns: Campaigns, link: string, origin: string): Caller {
  const token = tokenIn(link);
  return {
    id: token,
    origin,
    isHost: () => campaigns.isHostKey(token),
    links: (campaign) => workingLinks(campaigns, [token], campaign),
  };
}

export async function workingLinks(campaigns: Campaigns, tokens: string[], campaign?: string): Promise<Access[]> {
  const found = await Promise.all(tokens.map((token) => campaigns.access(token)));
  return found
    .filter((access) => access !== null)
    .filter((access) => (campaign ?? access.campaign) === access.campaign);
}

/** Whom each kind of route lets in. */
interface Admitted {
  reader: Viewer;
  actor: Actor;
  player: Player;
  referee: typeof REFEREE;
}

/** A caller who has been let into a campaign. */
export interface Visit<A extends CampaignGate = CampaignGate> {
  campaign: Campaign;
  viewer: Admitted[A];
  /** The caller is the referee, whoever they are viewing as. */
  isReferee: boolean;
}

const NO_LINK =
  'You have no working link to this campaign. Open your link again; if it has been replaced, ask the referee for a new one.';
const NO_HOST_KEY = "This needs the host's key. Open the link that Muster printed when it started.";

const GATES: Record<CampaignGate, { roles: Viewer['role'][]; otherwise: string }> = {
  reader: { roles: ['referee', 'player', 'spectator'], otherwise: NO_LINK },
  actor: { roles: ['referee', 'player'], otherwise: 'A spectator may only watch.' },
  player: {
    roles: ['player'],
    otherwise: 'Orders belong to a seat. Only its player or the referee, as that seat, may give them.',
  },
  referee: { roles: ['referee'], otherwise: 'Only the referee may do this.' },
};

export function isForCampaign(access: Gate): access is CampaignGate {
  return access in GATES;
}

export async function mayCreate(site: Site, caller: Caller): Promise<boolean> {
  return (site.openCreation === true && !caller.viaTunnel) || caller.isHost();
}

export async function admitToSite(site: Site, caller: Caller, access: Exclude<Gate, CampaignGate>): Promise<void> {
  if (access === 'anyone') return;
  const allowed = await (access === 'creator' ? mayCreate(site, caller) : caller.isHost());
  if (!allowed) throw new Problem('no-link', NO_HOST_KEY);
}

/** A stranger gets the same answer whether or not the campaign or the seat exists. */
export async function admitToCampaign(
  site: Site,
  caller: Caller,
  { access, id, as }: { access: CampaignGate; id: string; as: Who | undefined },
): Promise<Visit> {
  const held = (await caller.links(id)).map(({ viewer }) => viewer);
  const isReferee = held.some(({ role }) => role === 'referee') || (await caller.isHost());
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
