import { Problem } from '../../api/index.ts';
import { linkTo } from '../../api/links.ts';
import { accountOf, type SeatRequest } from '../../campaign/index.ts';
import { refuse } from '../../engine/refusal.ts';
import { Lexicon } from '../../language/names.ts';
import { type Feature, type Input, type Reply, saying } from '../action.ts';
import type { Asker, Visit } from '../asker.ts';
import { button, form, linkButton, row, shortened } from '../controls.ts';

/** With a username of up to 32 characters, it fits the name on a request. */
const MAX_SHOWN_NAME = 25;

/** Takes the asker one step on from wherever they stand: asking, waiting, or making their character. */
async function join(asker: Asker, { typed }: Input): Promise<Reply> {
  const visit = await asker.visit('reader');
  if (visit.scene.viewer.role === 'player') return seated(visit);
  if ((await asker.campaignHere()) !== visit.scene.id) refuse(`Ask for a seat in the channel of ${visit.scene.name}.`);

  const earlier = await requestOf(asker);
  const isPlain = typed.seat === undefined && typed.note === undefined;
  if (earlier?.state === 'waiting' && isPlain) return saying('Your request is waiting for the referee.');
  if (earlier?.state === 'declined' && isPlain) {
    return saying(`The referee declined your request. ${earlier.reason}`, 'To ask again, use /join with a note.');
  }
  const { freeSeats } = await asker.call('POST /api/joining/seats');
  const seat = typed.seat && Lexicon.by('free seat', freeSeats, ({ name }) => [name]).read(typed.seat).id;
  await asker.call('POST /api/joining/ask', { body: { name: nameForReferee(asker), seat, note: typed.note } });
  return saying('The referee has your request. You will hear from me when it is answered.');
}

/** Anyone can take another's display name, so the referee is shown the username too. */
function nameForReferee({ name, username }: Asker): string {
  return name.toLowerCase() === username ? name : `${shortened(name, MAX_SHOWN_NAME)} (${username})`;
}

function requestOf(asker: Asker): Promise<SeatRequest | null> {
  return asker
    .call('POST /api/joining/answer')
    .catch((error) => (error instanceof Problem ? null : Promise.reject(error)));
}

function seated({ scene, ruleset, chat }: Visit): Reply {
  if (chat.joining.fields(scene.view, scene.viewer).length > 0) {
    return {
      ...saying(`You have a seat in ${scene.name}.`),
      rows: [row(button('Choose who you are', ['newcomer', scene.id], 'primary'))],
    };
  }
  const next = ruleset.sealed ? 'Write your orders with /orders.' : 'Give commands with /do.';
  return saying(`You play ${scene.viewerName} in ${scene.name}. ${next} /help lists the rest.`);
}

export const JOINING: Feature = {
  commands: [
    {
      name: 'join',
      summary: 'Ask the referee for a seat, and take it once you have one',
      options: [
        {
          name: 'seat',
          label: 'A seat that is already in the game. Leave it out for a new one',
          suggest: async (asker) => (await asker.call('POST /api/joining/seats')).freeSeats.map(({ name }) => name),
        },
        { name: 'note', label: 'A word for the referee' },
      ],
      answers: 'private',
      run: join,
    },
    {
      name: 'link',
      summary: 'Connect your account to the place that you have in the web app',
      options: [{ name: 'code', label: "From Muster's Discord screen", required: true }],
      standsAlone: true,
      answers: 'private',
      async run(asker, { typed }) {
        const { campaigns } = asker.api.site;
        const { campaign, viewer } = await campaigns.bot.connect(typed.code ?? '', asker.user);
        const { name } = await campaigns.get(campaign);
        return saying(
          viewer.role === 'referee' ? `You referee ${name}. Start at /desk.` : `You have your seat in ${name}.`,
        );
      },
    },
    {
      name: 'web',
      summary: 'Get a link to your seat in the web app',
      answers: 'private',
      async run(asker) {
        const { scene } = await asker.visit('player');
        const origin = asker.origin ?? refuse('The web app has no public address. Its host can put it online.');
        const { seatRequests } = await asker.api.site.campaigns.get(scene.id);
        const account = accountOf(asker.user);
        if ((await seatRequests.of(account))?.state !== 'approved') refuse('Use the link that the referee gave you.');
        const link = linkButton('Open the web app', linkTo(origin, await seatRequests.renewLink(account)));
        return { ...saying('Keep this link to yourself. Any earlier one has stopped working.'), rows: [row(link)] };
      },
    },
    {
      name: 'here',
      summary: 'Referee: play your campaign in this channel or thread',
      answers: 'private',
      async run(asker) {
        const channel = asker.channel ?? refuse('Use this in a channel of your server.');
        const visit = await asker.visitOwnCampaign();
        await visit.call('POST /api/campaigns/:id/discord/channel', { body: { channel } });
        return saying(`${visit.scene.name} is now played here.`);
      },
    },
  ],

  controls: {
    join: { answers: 'private', run: join },
    newcomer: {
      answers: 'form',
      async run(asker) {
        const { scene, chat } = await asker.visit('player');
        const fields = chat.joining.fields(scene.view, scene.viewer);
        return fields.length > 0
          ? form(scene.name, ['sit', scene.id], fields)
          : refuse(`You already play ${scene.viewerName}.`);
      },
    },
    sit: {
      answers: 'private',
      async run(asker, { typed }) {
        const visit = await asker.visit('player');
        const { viewer } = visit.scene;
        const command = visit.chat.joining.command(typed, viewer.role === 'player' ? viewer.seat : '');
        const { notices } = await visit.call('POST /api/campaigns/:id/commands', { body: { command } });
        return { notices: [...notices, ...seated(await visit.again()).notices] };
      },
    },
  },
};
