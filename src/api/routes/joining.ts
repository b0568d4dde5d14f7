import { z } from 'zod';
import type { Campaign } from '../../campaign/index.ts';
import { namedSeat, seatRequest } from '../../campaign/joining/types.ts';
import { invitationTo, linkTo, tokenIn } from '../links.ts';
import { Problem } from '../problems.ts';
import { campaignParams } from '../requests.ts';
import { type Exchange, forAnyone, forReferee } from '../route.ts';

const MAX_NAME_LENGTH = 60;
const MAX_NOTE_LENGTH = 500;

const NO_INVITATION = 'This invitation does not work. It may be cut short or closed: ask the referee for a new one.';

const secret = z.string().trim().max(2000).optional();
const invited = z.strictObject({ invitation: secret.describe("The invitation's token, or the whole link") });
const remark = z.string().trim().max(MAX_NOTE_LENGTH, `Keep it to ${MAX_NOTE_LENGTH} characters.`).optional();
const seatChoice = z.string().max(200).nullable().optional();
const requestParams = campaignParams.extend({ request: z.string().max(200) });

/** Asking for a seat, and the referee's answer. A chat adapter's member needs no token for the first three. */
export const JOINING_ROUTES = {
  'POST /api/joining/seats': forAnyone({
    summary: 'See which campaign an invitation is to, and its free seats. Changes nothing',
    body: invited,
    answer: z.object({ id: z.string(), name: z.string(), rules: z.string(), freeSeats: z.array(namedSeat) }),
    handle: async (call) => {
      const { id, name, ruleset, seatRequests } = await invitedTo(call, call.body.invitation);
      return { id, name, rules: ruleset.id, freeSeats: await seatRequests.freeSeats() };
    },
  }),
  'POST /api/joining/ask': forAnyone({
    summary: 'Ask for a seat',
    body: invited.extend({
      name: z
        .string()
        .trim()
        .min(1, 'Give a name that the referee will know you by.')
        .max(MAX_NAME_LENGTH, `Keep it to ${MAX_NAME_LENGTH} characters.`),
      note: remark,
      seat: seatChoice.describe('One of the free seats. Without it, a new one'),
    }),
    answer: z.object({
      request: seatRequest,
      url: z.string().describe("Shown once. It becomes the seat's link if the referee approves"),
    }),
    handle: async (call) => {
      const { invitation, ...asking } = call.body;
      const { seatRequests } = await invitedTo(call, invitation);
      const { request, token } = await call.once(() =>
        seatRequests.ask({ ...asking, account: call.caller.member?.account }),
      );
      return { request, url: linkTo(call.caller.origin, token) };
    },
  }),
  'POST /api/joining/answer': forAnyone({
    summary: 'See how your own request stands. Changes nothing',
    body: z.strictObject({ token: secret.describe('From the link that asking gave, or the whole link') }),
    answer: seatRequest,
    handle: async ({ site, caller: { member }, body }) => {
      const request = member
        ? await (await site.campaigns.get(member.campaign)).seatRequests.of(member.account)
        : await site.campaigns.seatRequest(tokenIn(body.token ?? ''));
      if (!request) throw new Problem('no-link', 'You have no request for a seat here.');
      return request;
    },
  }),

  'GET /api/campaigns/:id/seat-requests': forReferee({
    summary: 'List the waiting requests for a seat, with the free seats and the invitation',
    answer: z.object({
      requests: z.array(seatRequest),
      freeSeats: z.array(namedSeat),
      invitation: z.string().nullable().describe('Its link. Null while there is none'),
    }),
    handle: async ({ campaign: { seatRequests, invitation }, caller }) => {
      const [requests, freeSeats, token] = await Promise.all([
        seatRequests.waiting(),
        seatRequests.freeSeats(),
        invitation.token(),
      ]);
      return { requests, freeSeats, invitation: token && invitationTo(caller.origin, token) };
    },
  }),
  'POST /api/campaigns/:id/seat-requests/:request/approve': forReferee({
    summary: 'Give the asker a seat',
    params: requestParams,
    body: z.strictObject({
      seat: seatChoice.describe('In place of the seat that was asked for. Null gives a new one'),
      replace: z.boolean().optional().describe('Takes the seat from whoever holds its link'),
    }),
    answer: seatRequest,
    handle: ({ campaign, params, body }) => campaign.seatRequests.approve(params.request, body),
  }),
  'POST /api/campaigns/:id/seat-requests/:request/decline': forReferee({
    summary: 'Turn a request down',
    params: requestParams,
    body: z.strictObject({ reason: remark.describe('The asker reads it') }),
    answer: seatRequest,
    handle: ({ campaign, params, body }) => campaign.seatRequests.decline(params.request, body.reason),
  }),
  'POST /api/campaigns/:id/invitation': forReferee({
    summary: 'Get the one link with which anyone may ask for a seat, making it if there is none',
    answer: z.object({ url: z.string() }),
    handle: async ({ campaign, caller }) => ({ url: invitationTo(caller.origin, await campaign.invitation.open()) }),
  }),
  'DELETE /api/campaigns/:id/invitation': forReferee({
    summary: 'Stop the invitation from working',
    handle: ({ campaign }) => campaign.invitation.close(),
  }),
};

async function invitedTo({ site, caller }: Exchange, invitation: string = ''): Promise<Campaign> {
  if (caller.member) return site.campaigns.get(caller.member.campaign);
  const campaign = await site.campaigns.invitedBy(tokenIn(invitation));
  if (!campaign) throw new Problem('no-link', NO_INVITATION);
  return campaign;
}
