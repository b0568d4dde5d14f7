import { randomInt } from 'node:crypto';
import { explain } from '../../engine/total.ts';
import { makeDice, parseDice, rollDice } from '../../language/dice.ts';
import { type Feature, saying } from '../action.ts';
import { file } from './orders.ts';

/** Past this many dice, a roll shows only its total. */
const MAX_DICE_SHOWN = 50;

export const PLAYING: Feature = {
  commands: [
    {
      name: 'do',
      summary: "Give one of the game's typed commands",
      options: [
        {
          name: 'command',
          label: "As on the web app's Commands screen. Replace the words in capitals",
          required: true,
          async suggest(asker) {
            const visit = await asker.visit('actor');
            const manual = await visit.call('GET /api/campaigns/:id/commands');
            const isReferee = visit.scene.viewer.role === 'referee';
            return manual.filter(({ by }) => isReferee || by !== 'referee').flatMap(({ usages }) => usages);
          },
        },
      ],
      answers: 'private',
      async run(asker, { typed: { command: text = '' } }) {
        const visit = await asker.visit('actor');
        if (visit.scene.sealed && visit.scene.viewer.role === 'player') return file(visit, text);
        const { notices, stage } = await visit.call('POST /api/campaigns/:id/commands', { body: { text } });
        // The notices of a whole turn are on their way as reports.
        if (visit.scene.sealed && stage.title !== visit.scene.stage.title) return saying(`It is now ${stage.title}.`);
        return { notices };
      },
    },
    {
      name: 'roll',
      summary: 'Roll dice for everyone here to see. It is no part of the game',
      options: [
        { name: 'dice', label: 'Such as d20+5, or 2d6', required: true },
        { name: 'for', label: 'What the roll is for' },
      ],
      standsAlone: true,
      answers: 'public',
      async run(asker, { typed }) {
        const dice = parseDice(typed.dice ?? '');
        const total = rollDice(dice, (sides) => randomInt(1, sides + 1));
        const result = total.terms.length > MAX_DICE_SHOWN ? total.value : explain(total);
        return saying(`${asker.name} rolls ${makeDice(dice)}${typed.for ? ` for ${typed.for}` : ''}: ${result}`);
      },
    },
  ],
};
