import { grid, line } from '../../engine/blocks.ts';
import type { Chat, Lookup } from '../../engine/chat.ts';
import { refuse } from '../../engine/refusal.ts';
import { Lexicon } from '../../language/names.ts';
import { sheetNotice } from './files/printed-sheet.ts';
import type { WarView } from './view/types.ts';

const sheet: Lookup<WarView> = {
  name: 'sheet',
  summary: 'See the sheet of an army, a squad or a creature',
  fields: [{ name: 'name', label: 'Whose sheet. Leave it out for a list' }],
  suggest: ({ armies }) => armies.map(({ name }) => name),
  answer({ armies }, _viewer, { name }) {
    if (armies.length === 0) refuse('There is no army to show yet.');
    if (name !== undefined) return [sheetNotice(Lexicon.by('army', armies, (army) => [army.name]).read(name))];
    const rows = armies.map((army) => [army.name, army.sheet.acr.value, `${army.hp}/${army.sheet.hp.value}`]);
    return [{ topic: 'army', title: 'Armies', blocks: [grid(['Army', 'ACR', 'HP'], rows)] }];
  },
};

const awaited: Lookup<WarView> = {
  name: 'awaited',
  summary: 'See who the game is waiting for',
  fields: [],
  answer: ({ battle }) => [{ topic: 'awaited', blocks: [line(battle?.prompt ?? 'No battle is under way.')] }],
};

export const CHAT: Chat<WarView, { type: 'name player'; name: string }> = {
  lookups: [sheet, awaited],
  joining: {
    fields: ({ players, seat }) =>
      players.some(({ id, name }) => id === seat && name === null)
        ? [{ name: 'name', label: 'Your name', required: true }]
        : [],
    command: ({ name = '' }) => ({ type: 'name player', name }),
  },
};
