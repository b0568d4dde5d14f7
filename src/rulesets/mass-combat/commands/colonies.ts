import { dequal } from 'dequal';
import { z } from 'zod';
import type { FormContext } from '../../../commands/fields.ts';
import { type Play, requireReferee } from '../../../commands/play.ts';
import { list } from '../../../engine/blocks.ts';
import { PUBLIC } from '../../../engine/notice.ts';
import { refuse } from '../../../engine/refusal.ts';
import { setArmyHidden } from '../battle/play.ts';
import { armiesOf, news, ownColony, requireUndeployed } from '../colony/access.ts';
import { describeColony, foundColony, requireFreeColonyName, setFacts, setHidden } from '../colony/colonies.ts';
import { usualEdict } from '../content/lookup.ts';
import { nameSchema, sameName } from '../content/values.ts';
import { readColonyFacts } from '../language/clauses.ts';
import { colonyOr } from '../language/readers.ts';
import {
  type Colony,
  type ColonyFacts,
  colonyFactsSchema,
  MAX_COLONIES,
  type Petition,
  type War,
} from '../state/war.ts';
import type { ColonyView, WarView } from '../view/types.ts';
import { booksAt, colonyField, command, entryChoices, field, playerChoices } from './entry.ts';

const COLONIES = { by: 'anyone', group: 'Colonies' } as const;

const colonyAt = ({ view, values }: FormContext<WarView>): ColonyView | undefined =>
  view.colonies.find(({ id }) => id === values.colony);

function poolsAt(at: FormContext<WarView>): Colony['pools'] {
  const troops = booksAt(at)?.troops;
  return { regular: troops?.regular.pool.value ?? 0, elite: troops?.elite.pool.value ?? 0 };
}

const facts = colonyFactsSchema.shape;
const FACTS = {
  alignment: field(facts.alignment, { initial: (at) => booksAt(at)?.alignment }),
  rulerLevel: field(facts.rulerLevel, { label: 'Ruler’s level', initial: (at) => booksAt(at)?.rulerLevel ?? 1 }),
  population: field(facts.population, { initial: (at) => booksAt(at)?.population ?? 0 }),
  treasury: field(facts.treasury, { hint: 'BP', initial: (at) => booksAt(at)?.treasury ?? 0 }),
  income: field(facts.income, { hint: 'BP a month', initial: (at) => booksAt(at)?.income ?? 0 }),
  edict: field(facts.edict, {
    label: 'Recruitment edict',
    options: ({ view }) => entryChoices(view.pack.edicts),
    initial: (at) => booksAt(at)?.edict ?? usualEdict(at.view.pack),
  }),
  pools: field(facts.pools, {
    tick: 'Type the troop pools in, in place of those that the edict gives',
    ticked: (at) => booksAt(at)?.poolsTyped ?? false,
    initial: poolsAt,
  }),
  players: field(facts.players, {
    label: 'Run by',
    hint: 'A colony without players is the referee’s, and is hidden until it is revealed. Invite players from Links.',
    options: playerChoices,
    initial: (at) => colonyAt(at)?.players ?? [],
  }),
};

const nameField = field(nameSchema, { label: 'Colony name', initial: (at) => colonyAt(at)?.name });

export const COLONY_COMMANDS = [
  command({
    type: 'add colony',
    ...COLONIES,
    by: 'referee',
    title: 'Found a colony',
    help: 'A colony drafts troops and pays them. Type its facts as in "ruler 10, population 5,000, run by Mara".',
    fields: { name: nameField, ...FACTS },
    typed: (say) => [
      say('add colony {name} : {facts:text}', ({ name, facts }, speaker) => ({
        name,
        ...readColonyFacts(facts, speaker),
      })),
      say('add colony {name}', ({ name }) =>
        name.includes(':') ? refuse('List the facts after the colon.') : { name },
      ),
    ],
    apply: (play, given) => foundColonyWith(play, given.name, given),
  }),
  command({
    type: 'change colony',
    ...COLONIES,
    title: 'Change a colony',
    help: 'Its players may change the edict. The other facts are for the referee.',
    fields: { colony: colonyField, name: nameField.optional(), ...FACTS },
    typed: (say) => [
      say('rename colony {colony} to {name}'),
      say('edict {edict:name}', ({ edict }, speaker) => ({ colony: colonyOr(undefined, speaker).id, edict })),
      say(
        'set {colony} [:] {facts:text}',
        ({ colony, facts }, speaker) => ({ colony, ...readColonyFacts(facts, speaker, colonyOr(colony, speaker)) }),
        { last: true },
      ),
    ],
    apply({ game, actor, context }, given) {
      const { type, colony: id, reason, edict, pools, ...others } = given;
      const colony = ownColony(game, actor, id);
      const changesPools = pools !== undefined && !dequal(pools, colony.pools);
      if (changesPools || Object.values(others).some((fact) => fact !== undefined)) {
        requireReferee(actor, 'change anything about a colony but its edict');
      }
      const before = describeColony(game, colony);
      if (given.name !== undefined) requireFreeColonyName(game, given.name, colony);
      colony.name = given.name ?? colony.name;
      setFacts(game, colony, given, reason ?? 'Set by the referee');
      const changes = describeColony(game, colony).filter((fact) => !before.includes(fact));
      const blocks = changes.length > 0 ? [list(changes)] : [];
      context.tell(colony.players, news('colony', `The books of ${colony.name} are updated.`, ...blocks));
    },
  }),
  command({
    type: 'remove colony',
    ...COLONIES,
    by: 'referee',
    title: 'Remove a colony',
    help: 'Its armies and its ledger go with it.',
    danger: true,
    fields: { colony: colonyField },
    typed: (say) => [say('remove colony {colony}')],
    apply({ game, actor }, { colony: id }) {
      const colony = ownColony(game, actor, id);
      for (const army of armiesOf(game, colony)) requireUndeployed(game, army);
      game.armies = game.armies.filter((army) => army.colony !== id);
      for (const place of game.places) if (place.homeOf === id) place.homeOf = null;
      game.colonies = game.colonies.filter((other) => other.id !== id);
      const { battle, armies } = game;
      if (battle) battle.pieces = battle.pieces.filter((piece) => armies.some((army) => army.id === piece.army));
      const text = `${colony.name} and its armies are struck from the books.`;
      return { topic: 'colony', text, audience: colony.players };
    },
  }),
  command({
    type: 'reveal colony',
    ...COLONIES,
    by: 'referee',
    title: 'Reveal or hide a colony',
    help: 'All its armies are revealed or hidden with it.',
    fields: { colony: colonyField, hidden: z.boolean() },
    typed: (say) => [
      say('reveal [colony] {colony}', ({ colony }) => ({ colony, hidden: false }), { last: true }),
      say('hide [colony] {colony}', ({ colony }) => ({ colony, hidden: true }), { last: true }),
    ],
    apply({ game, actor }, { colony: id, hidden }) {
      const colony = ownColony(game, actor, id);
      setHidden(game, colony, hidden);
      for (const army of armiesOf(game, colony)) setArmyHidden(game, army, hidden);
      const text = `${colony.name} and its armies are ${hidden ? 'hidden' : 'revealed'}.`;
      return { topic: 'colony', text, audience: hidden ? colony.players : PUBLIC };
    },
  }),
];

/** It answers the request of any of its players who asked for a colony of this name. */
export function foundColonyWith({ game, context }: Play<War>, name: string, facts: ColonyFacts): undefined {
  if (game.colonies.length >= MAX_COLONIES) refuse(`A campaign has at most ${MAX_COLONIES} colonies.`);
  requireFreeColonyName(game, name);
  const colony = foundColony(game, name);
  setFacts(game, colony, facts, 'Opening treasury');
  const isAnswered = (petition: Petition): boolean =>
    colony.players.includes(petition.player) && sameName(petition.name, name);
  if (game.petitions.some(isAnswered)) game.petitions = game.petitions.filter((petition) => !isAnswered(petition));
  context.tell(colony.players, news('colony', `${colony.name} is founded.`, list(describeColony(game, colony))));
}
