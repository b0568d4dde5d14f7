import { type APIInteraction, PermissionFlagsBits } from 'discord-api-types/v10';
import type { Api, ApiRequest, Caller, Endpoint } from '../api/index.ts';
import { viewerOf, whoOf } from '../api/links.ts';
import type { Answer, Body, Params, Query } from '../api/routes.ts';
import { type Access, accountOf, Stale } from '../campaign/index.ts';
import { digest } from '../campaign/secrets.ts';
import type { Chat } from '../engine/chat.ts';
import { SPECTATOR, type Viewer } from '../engine/people.ts';
import { Refusal, refuse } from '../engine/refusal.ts';
import type { Ruleset } from '../engine/ruleset.ts';
import { Lexicon } from '../language/names.ts';
import { joinWords } from '../language/text.ts';

export type Scene = Answer<'GET /api/campaigns/:id'>;

/** The places from which a command may be given, the preferred one first. */
const ROLES = {
  reader: ['player', 'referee', 'spectator'],
  actor: ['referee', 'player'],
  player: ['player'],
  referee: ['referee'],
} satisfies Record<string, Viewer['role'][]>;
export type Need = keyof typeof ROLES;

const NO_CAMPAIGN = "No campaign is played here. Use this in a campaign's channel.";
const NO_SEAT = "You have no seat in this campaign. Ask for one with /join, in the campaign's channel.";
const NOT_REFEREE =
  "Only the referee may do this. A referee connects with /link, and a code from Muster's Discord screen.";

/** A short stand-in for something that must not have changed by the time that a button is pressed. */
export function markOf(value: unknown): string {
  return digest(value).slice(0, 8);
}

/** The Discord user behind one interaction, as a caller of the API. */
export class Asker {
  readonly api: Api;
  readonly user: string;
  readonly name: string;
  /** Unlike the name, it is nobody else's. */
  readonly username: string;
  /** Null in a direct message. */
  readonly channel: string | null;
  /** Of the web app. Null while it has no public address. */
  readonly origin: string | null;
  private readonly interaction: APIInteraction;
  /** The id or name of the campaign that the command or the button names. */
  private readonly named: string | undefined;

  constructor(api: Api, interaction: APIInteraction, named: string | undefined, publicUrl: string | undefined) {
    const { member, guild_id, channel } = interaction;
    const user = member?.user ?? interaction.user;
    if (!user) throw new Error('An interaction came from nobody.');
    this.api = api;
    this.interaction = interaction;
    this.named = named;
    this.origin = api.site.sharing?.address ?? publicUrl ?? null;
    this.user = user.id;
    this.name = member?.nick ?? user.global_name ?? user.username;
    this.username = user.username;
    this.channel = (guild_id && channel?.id) || null;
  }

  /** Enters the campaign in question, in the best place that they hold for the purpose. */
  async visit(need: Need): Promise<Visit> {
    return this.enter(await this.campaign(need, await this.campaignHere()), need);
  }

  /** A campaign of which they are the referee, whichever is played in this channel. */
  async visitOwnCampaign(): Promise<Visit> {
    return this.enter(await this.campaign('referee', null), 'referee');
  }

  private async enter(id: string, need: Need): Promise<Visit> {
    const places = await this.places(id);
    const [viewer] = ROLES[need].flatMap((role) => places.filter((place) => place.viewer.role === role));
    if (!viewer) refuse(need === 'referee' ? NOT_REFEREE : NO_SEAT);
    const caller = await this.caller();
    const scene = await this.api.call('GET /api/campaigns/:id', caller, {
      params: { id },
      query: { as: whoOf(viewer.viewer) },
    });
    return new Visit(this.api, caller, scene, this.interaction.id);
  }

  /** Calls a route that belongs to no campaign. */
  async call<E extends Endpoint>(endpoint: E, request: ApiRequest<E> = {}): Promise<Answer<E>> {
    return this.api.call(endpoint, await this.caller(), { ...request, key: `${this.interaction.id} ${endpoint}` });
  }

  async campaigns(): Promise<Answer<'GET /api/session'>['campaigns']> {
    return (await this.call('GET /api/session')).campaigns;
  }

  /** Those in which they hold a place that serves the purpose. */
  async campaignsFor(need: Need): Promise<Answer<'GET /api/session'>['campaigns']> {
    const roles: Viewer['role'][] = ROLES[need];
    return (await this.campaigns()).filter(({ links }) => links.some(({ as }) => roles.includes(viewerOf(as).role)));
  }

  /** The names that users play under in the campaign in question. None, if there is no telling which that is. */
  async playersByUser(): Promise<Map<string, string>> {
    try {
      const campaign = await this.api.site.campaigns.get(await this.campaign('reader', await this.campaignHere()));
      return await campaign.discord.playersByUser();
    } catch (error) {
      if (error instanceof Refusal) return new Map();
      throw error;
    }
  }

  private async campaign(need: Need, here: string | null): Promise<string> {
    if (here !== null && (this.named ?? here) === here) return here;
    const all = await this.campaigns();
    if (all.length === 0) refuse(this.named === undefined ? NO_CAMPAIGN : NO_SEAT);
    if (this.named !== undefined)
      return Lexicon.by('campaign of yours', all, ({ name, id }) => [name, id]).read(this.named).id;
    const fitting = await this.campaignsFor(need);
    const [only = refuse(need === 'referee' ? NOT_REFEREE : NO_SEAT), another] = fitting;
    if (!another) return only.id;
    return refuse(
      `Use this in the channel of ${joinWords(
        fitting.map(({ name }) => name),
        'or',
      )}, or name the campaign.`,
    );
  }

  /** A thread belongs to its channel's campaign, unless it has one of its own. */
  async campaignHere(): Promise<string | null> {
    const { bot } = this.api.site.campaigns;
    const { channel } = this.interaction;
    if (this.channel === null || !channel) return null;
    const parent = 'parent_id' in channel ? channel.parent_id : null;
    return (await bot.campaignIn(this.channel)) ?? (parent ? bot.campaignIn(parent) : null);
  }

  /** Whoever can use the campaign's channel may watch it. */
  private async places(campaign?: string): Promise<Access[]> {
    const here = await this.campaignHere();
    const watching = here !== null && (campaign ?? here) === here ? [{ campaign: here, viewer: SPECTATOR }] : [];
    return [...(await this.api.site.campaigns.bot.accessOf(this.user, campaign)), ...watching];
  }

  private async caller(): Promise<Caller> {
    const account = accountOf(this.user);
    const here = await this.campaignHere();
    const manages = BigInt(this.interaction.member?.permissions ?? 0) & PermissionFlagsBits.ManageChannels;
    return {
      id: account,
      origin: this.origin ?? '',
      member: here === null ? undefined : { account, campaign: here },
      managedChannel: (manages && this.channel) || undefined,
      isHost: async () => false,
      links: (campaign) => this.places(campaign),
    };
  }
}

interface Request<E extends Endpoint> {
  params?: Omit<Params<E>, 'id'>;
  query?: Omit<Query<E>, 'as'>;
  body?: Body<E>;
  /** Tells apart the writes that one interaction makes to one route. */
  part?: number;
}

/** Someone inside one campaign, and the scene as they found it. */
export class Visit {
  readonly scene: Scene;
  readonly ruleset: Ruleset;
  /** Stands for the present step, in a button. */
  readonly step: string;
  private readonly api: Api;
  private readonly caller: Caller;
  private readonly interaction: string;

  constructor(api: Api, caller: Caller, scene: Scene, interaction: string) {
    this.api = api;
    this.caller = caller;
    this.scene = scene;
    this.interaction = interaction;
    this.ruleset = api.site.campaigns.rulesetWithId(scene.rules);
    this.step = markOf(scene.stepToken);
  }

  get chat(): Chat<unknown, unknown> {
    return this.ruleset.chat ?? refuse(`${this.ruleset.title} does not offer this on Discord.`);
  }

  /** The interaction's id is the idempotency key, so one that Discord repeats acts once. */
  call<E extends Endpoint>(endpoint: E, { params, query, body, part = 0 }: Request<E> = {}): Promise<Answer<E>> {
    const { id, viewer } = this.scene;
    const request = { params: { ...params, id }, query: { ...query, as: whoOf(viewer) }, body };
    return this.api.call(endpoint, this.caller, {
      ...(request as ApiRequest<E>),
      key: `${this.interaction} ${endpoint} ${part}`,
    });
  }

  /** The same visit, with the scene as it now stands. */
  async again(): Promise<Visit> {
    return new Visit(this.api, this.caller, await this.call('GET /api/campaigns/:id'), this.interaction);
  }

  /** Refuses a button or a form that was made for another step. */
  requireStep(step: string | undefined): void {
    if (step === this.step) return;
    throw new Stale(
      `The game has moved on since then, so nothing was done. It now stands at ${this.scene.stage.title}.`,
    );
  }
}
