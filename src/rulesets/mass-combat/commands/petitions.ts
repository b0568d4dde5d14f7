import { z } from 'zod';
import { ownSeat } from '../../../commands/seats.ts';
import { refuse } from '../../../engine/refusal.ts';
import { playerName, playerWithId } from '../colony/access.ts';
import { idSchema, nameSchema } from '../content/values.ts';
import { readColonyFacts } from '../language/clauses.ts';
import { colonyFactsSchema, type Petition, type War } from '../state/war.ts';
import { foundColonyWith } from './colonies.ts';
import { command, field } from './entry.ts';

const { rulerLevel, population, treasury, income } = colonyFactsSchema.shape;

const petitioner = field(idSchema, {
  leads: true,
  options: ({ view }) => view.petitions.map(({ player, name }) => ({ value: player, label: name })),
});

export const PETITION_COMMANDS = [
  command({
    type: 'ask for colony',
    by: 'anyone',
    group: 'Colonies',
    title: 'Ask to found a colony',
    help: 'The referee approves it, with these facts or others. Asking again replaces your request.',
    fields: {
      name: field(nameSchema, { label: 'Colony name' }),
      rulerLevel: field(rulerLevel, { label: 'Ruler’s level' }),
      population,
      treasury: field(treasury, { hint: 'BP' }),
      income: field(income, { hint: 'BP a month' }),
    },
    typed: (say) => [
      say('found [a] colony {name} : {facts:text}', ({ name, facts }, speaker) => {
        const { rulerLevel, population, treasury, income, ...others } = readColonyFacts(facts, speaker);
        if (Object.keys(others).length > 0)
          refuse('Give the ruler, population, treasury and income. The rest comes later.');
        return { name, rulerLevel, population, treasury, income };
      }),
      say('found [a] colony {name}'),
    ],
    // The name is checked only on approval, since a refusal now would give away a hidden colony.
    apply({ game, actor }, { name, rulerLevel = 1, population = 0, treasury = 0, income = 0 }) {
      if (actor.role === 'referee') refuse('You need not ask. Use "add colony".');
      const player = playerWithId(game, ownSeat(actor));
      const others = game.petitions.filter((petition) => petition.player !== player.id);
      game.petitions = [...others, { player: player.id, name, facts: { rulerLevel, population, treasury, income } }];
      const facts = `ruler ${rulerLevel}, population ${population}, treasury ${treasury} BP, income ${income} BP`;
      return { topic: 'colony', text: `${playerName(player)} asks to found ${name}: ${facts}.`, audience: [player.id] };
    },
  }),
  command({
    type: 'answer colony',
    by: 'referee',
    group: 'Colonies',
    title: 'Answer a request for a colony',
    help: 'Approving founds it as asked. To change its facts first, found a colony of that name yourself.',
    form: false,
    fields: { player: petitioner, approved: z.boolean() },
    typed: (say) => [
      say('approve [the] colony of|for {player}', ({ player }) => ({ player, approved: true })),
      say('decline [the] colony of|for {player}', ({ player }) => ({ player, approved: false })),
    ],
    apply(play, { player, approved }) {
      const { name, facts } = petitionOf(play.game, player);
      if (approved) return foundColonyWith(play, name, { ...facts, players: [player] });
      play.game.petitions = play.game.petitions.filter((petition) => petition.player !== player);
      return { topic: 'colony', text: `The referee declines to found ${name}.`, audience: [player] };
    },
  }),
];

function petitionOf(war: War, seat: string): Petition {
  const petition = war.petitions.find(({ player }) => player === seat);
  return petition ?? refuse(`${playerName(playerWithId(war, seat))} has not asked for a colony.`);
}
