import type { Notice } from '../../engine/notice.ts';
import { refuse } from '../../engine/refusal.ts';
import { Lexicon } from '../../language/names.ts';
import { searchNotices } from '../../language/search.ts';
import { type Feature, type Option, saying } from '../action.ts';
import type { Visit } from '../asker.ts';

const LOG_LENGTH = 20;

async function published(visit: Visit): Promise<{ index: number; title: string }[]> {
  return (await visit.call('GET /api/campaigns/:id/reports')).filter(({ publishedAt }) => publishedAt).reverse();
}

const TURN: Option = {
  name: 'turn',
  label: 'An earlier report. Leave it out for the latest',
  suggest: async (asker) => (await published(await asker.visit('reader'))).map(({ title }) => title),
};

/** By its title, or by the number in it. */
async function reportAt(
  visit: Visit,
  turn: string | undefined,
): Promise<{ title: string; notices: Notice[]; public: Notice[] }> {
  const reports = await published(visit);
  const [latest = refuse('No report has been published yet.')] = reports;
  const newest = reports.filter((report) => reports.find(({ title }) => title === report.title) === report);
  const names = Lexicon.by('report', newest, ({ title }) => [title, ...(/^\D+ (\d+)$/.exec(title)?.slice(1) ?? [])]);
  const { index } = turn === undefined ? latest : names.read(turn);
  return visit.call('GET /api/campaigns/:id/reports/:index', { params: { index } });
}

function headingsOf(rulebook: Notice[]): string[] {
  const within = rulebook.flatMap(({ blocks }) =>
    blocks.flatMap((block) => {
      if (block.type === 'table') return block.rows.map(([name]) => `${name}`);
      return block.type === 'heading' ? [block.text] : [];
    }),
  );
  return [...rulebook.flatMap(({ title }) => title ?? []), ...within];
}

export const READING: Feature = {
  commands: [
    {
      name: 'report',
      summary: 'Read your private report again, or the public one',
      options: [
        TURN,
        { name: 'part', label: 'Your own, unless you choose', choices: [{ value: 'own' }, { value: 'public' }] },
      ],
      answers: 'private',
      async run(asker, { typed }) {
        const visit = await asker.visit('reader');
        const report = await reportAt(visit, typed.turn);
        const notices = typed.part === 'public' || report.notices.length === 0 ? report.public : report.notices;
        return { title: `${visit.scene.name}: ${report.title}`, notices };
      },
    },
    {
      name: 'map',
      summary: 'See the map',
      options: [{ ...TURN, label: 'As an earlier report showed it' }],
      answers: 'private',
      async run(asker, { typed: { turn } }) {
        const visit = await asker.visit('reader');
        const { id, name, view, stage } = visit.scene;
        const map = visit.chat.map ?? refuse(`${visit.ruleset.title} shows its map only in the web app.`);
        const report = turn === undefined ? null : await reportAt(visit, turn);
        const picture = report ? map.reported(report.public) : map.present(view);
        const campaign = await asker.api.site.campaigns.get(id);
        const data = await campaign.mapAsPng(picture ?? refuse('That report has no map.'));
        return { ...saying(`${name}: ${(report ?? stage).title}`), files: [{ name: 'map.png', data }] };
      },
    },
    {
      name: 'rules',
      summary: 'Look something up in the rules as they are played here',
      options: [
        {
          name: 'about',
          label: 'A section, or any words to look for',
          required: true,
          suggest: async (asker) =>
            headingsOf(await (await asker.visit('reader')).call('GET /api/campaigns/:id/rulebook')),
        },
      ],
      answers: 'private',
      async run(asker, { typed: { about = '' } }) {
        const rulebook = await (await asker.visit('reader')).call('GET /api/campaigns/:id/rulebook');
        const section = Lexicon.by('section', rulebook, ({ title }) => (title ? [title] : [])).find(about);
        const notices = section ? [section] : searchNotices(rulebook, about);
        return notices.length > 0 ? { notices } : saying(`The rules say nothing of "${about}".`);
      },
    },
    {
      name: 'log',
      summary: 'Read the latest that has happened, as far as you may know it',
      answers: 'private',
      async run(asker) {
        const visit = await asker.visit('reader');
        const { items } = await visit.call('GET /api/campaigns/:id/feed', { query: { limit: LOG_LENGTH } });
        const notices = items.flatMap(({ undone, notice }) => (undone ? [] : [notice]));
        return notices.length > 0
          ? { title: `${visit.scene.name}: the log`, notices }
          : saying('Nothing has happened yet.');
      },
    },
  ],
};
