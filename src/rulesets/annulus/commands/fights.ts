import { z } from 'zod';
import { requireReferee } from '../../../commands/play.ts';
import { grid, line } from '../../../engine/blocks.ts';
import { type Block, PUBLIC, REFEREE_ONLY } from '../../../engine/notice.ts';
import { refuse } from '../../../engine/refusal.ts';
import { capitalise, counted, joinWords } from '../../../language/text.ts';
import { bareScenery } from '../../../tabletop/scenery.ts';
import { requireFitToServe, withOfficer } from '../base/roster.ts';
import { MAX_MAP_SIDE, nameSchema } from '../content/values.ts';
import { battlefieldOf, type Combatant, combatantOf, covers } from '../fight/battlefield.ts';
import { hide, settleFog } from '../fight/hiding.ts';
import { arrive, lift, newPiece, relocate, requireRoom } from '../fight/pieces.ts';
import { openRound } from '../fight/turns.ts';
import { woundsOf, writePools } from '../health.ts';
import { baseWithId, currentFight, ownUnit, pieceOf, requirePiece, unitWithId } from '../lookup.ts';
import { type AnnulusPlay, announce, tellAbout, tellTable } from '../play.ts';
import { hexSchema, isOnMap } from '../scale/hex.ts';
import { type AnnulusState, type Fight, idSchema, impairmentsSchema, mapSideSchema, type Unit } from '../state.ts';
import { anyUnitField, choicesById, command, field, pieceField } from './entry.ts';

const FIGHTS = { by: 'referee', group: 'Setting up a fight' } as const;

const threatField = field(z.boolean(), {
  label: 'An appropriate threat',
  hint: 'With Veterancy, squads that see action and survive gain a level.',
  initial: () => true,
});

export const FIGHT_COMMANDS = [
  command({
    type: 'start fight',
    ...FIGHTS,
    title: 'Start a fight',
    help: 'Lays out an empty map. Type its size as in "on 14 by 10".',
    fields: {
      name: nameSchema,
      columns: mapSideSchema.default(14),
      rows: mapSideSchema.default(10),
      at: field(idSchema.nullable().default(null), {
        label: 'Where',
        hint: 'Soldiers who defend their own base stay at home.',
        none: 'Afield',
        options: ({ view }) => choicesById(view.bases),
      }),
      appropriate: threatField.default(false),
      bySides: field(z.boolean(), {
        label: 'Each side acts together',
        hint: 'Otherwise every piece has a turn of its own.',
        initial: () => true,
      }).default(false),
    },
    typed: (say) => [
      say('start fight [{name}] [at {base}] [on {size}]', ({ name = 'The fight', base, size }) => {
        if (/\bon \d/i.test(name)) refuse('Give the size of the map as in "on 14 by 10".');
        return { name, at: base, ...size };
      }),
    ],
    apply: startFight,
  }),
  command({
    type: 'mark threat',
    ...FIGHTS,
    title: 'Mark the threat',
    help: 'Says whether this fight counts for Veterancy.',
    fields: { appropriate: threatField },
    typed: (say) => [
      say('mark threat [as] appropriate', () => ({ appropriate: true })),
      say('mark threat [as] inappropriate', () => ({ appropriate: false })),
    ],
    apply(play, { appropriate }) {
      currentFight(play.game).appropriate = appropriate;
      tellTable(play, `The referee ruled that this threat ${appropriate ? 'counts' : 'does not count'} for Veterancy.`);
    },
  }),
  command({
    type: 'block',
    ...FIGHTS,
    title: 'Block or clear hexes',
    help: 'A blocked hex stops movement, and shots too unless the setting wallsStopShots is off.',
    fields: { hexes: z.array(hexSchema).max(MAX_MAP_SIDE ** 2), blocked: z.boolean() },
    typed: (say) => [
      say('block {hexes}', ({ hexes }) => ({ hexes, blocked: true })),
      say('clear {hexes}', ({ hexes }) => ({ hexes, blocked: false })),
    ],
    apply(play, { hexes, blocked }) {
      const fight = currentFight(play.game);
      const { combatants } = battlefieldOf(play.game);
      for (const hex of hexes) {
        if (!isOnMap(fight, hex)) refuse(`${hex} is not on the map.`);
        const occupant = combatants.find((piece) => covers(piece, hex));
        if (blocked && occupant) refuse(`Space: move ${occupant.name} out of ${hex} before blocking it.`);
      }
      fight.blocked = blocked
        ? [...new Set([...fight.blocked, ...hexes])]
        : fight.blocked.filter((hex) => !hexes.includes(hex));
      const fog = new Set(fight.scenery.fog);
      const seen = hexes.filter((hex) => !fog.has(hex));
      if (seen.length > 0) tellTable(play, `The referee ${blocked ? 'blocked' : 'cleared'} ${joinWords(seen)}.`);
    },
  }),
  command({
    type: 'place',
    ...FIGHTS,
    by: 'anyone',
    title: 'Place a piece',
    help: 'Brings a unit on to the map, or sets it down elsewhere. Once the fight has begun, only the referee may.',
    fields: {
      unit: anyUnitField,
      hex: hexSchema,
      hidden: field(z.boolean(), { hidden: ({ view }) => !view.isReferee }).optional(),
    },
    typed: (say) => [
      say('place {unit} at|in|on {hex}'),
      say('place {unit} at|in|on {hex} in hiding', (slots) => ({ ...slots, hidden: true })),
    ],
    apply(play, { unit: id, hex, hidden }) {
      const { game } = play;
      const fight = currentFight(game);
      const unit = ownLeader(play, id);
      if (fight.round > 0) requireReferee(play.actor, 'place a piece once the fight has begun');
      if (hidden) requireReferee(play.actor, 'hide a piece');
      if (fight.scenery.fog.includes(hex)) requireReferee(play.actor, 'place a piece under fog');
      const self = combatantOf(game, unit, newPiece(id, hex));
      const party = withOfficer(game, unit);
      const arriving = !pieceOf(game, id);
      if (arriving) for (const each of party) requireFitToServe(play, each);
      requireRoom(play, self);
      const news = `${joinWords(party.map(({ name }) => name))} ${arriving ? 'took the field at' : 'went to'} ${hex}.`;
      if (arriving) arrive(fight, party, hex);
      else relocate(play, self, hex);
      if (hidden) hide(game, unit);
      settleFog(game);
      tellAbout(play, id, news);
    },
  }),
  command({
    type: 'withdraw',
    ...FIGHTS,
    by: 'anyone',
    title: 'Withdraw a piece',
    help: 'Takes it off the map. Once the fight has begun, only the referee may.',
    fields: { unit: pieceField },
    typed: (say) => [say('withdraw {unit}')],
    apply(play, { unit: id }) {
      const { game } = play;
      const fight = currentFight(game);
      const unit = ownLeader(play, id);
      requirePiece(game, unit);
      if (fight.round > 0) requireReferee(play.actor, 'withdraw a piece once the fight has begun');
      const party = withOfficer(game, unit);
      tellAbout(play, id, `${joinWords(party.map(({ name }) => name))} left the field.`);
      for (const each of party) lift(fight, each.id);
    },
  }),
  command({
    type: 'begin',
    ...FIGHTS,
    title: 'Begin round 1',
    help: 'Ends the placing of pieces.',
    fields: {},
    typed: (say) => [say('begin')],
    apply(play) {
      const fight = currentFight(play.game);
      if (fight.round > 0) refuse(`The fight has begun: this is round ${fight.round}.`);
      if (fight.pieces.length === 0) refuse('Place at least one piece on the map first.');
      openRound(play, fight);
    },
  }),
  command({
    type: 'impair',
    ...FIGHTS,
    title: 'Set impairments',
    help: 'With 1, 2 or 3 impairments, a space takes 2, 5 or 10 actions.',
    fields: { unit: pieceField, impairments: impairmentsSchema },
    typed: (say) => [say('impair {unit} by {impairments:number}')],
    apply(play, { unit: id, impairments }) {
      const unit = unitWithId(play.game, id);
      requirePiece(play.game, unit).impairments = impairments;
      tellAbout(play, id, `The movement of ${unit.name} now has ${counted(impairments, 'impairment')}.`);
    },
  }),
  command({
    type: 'end fight',
    ...FIGHTS,
    title: 'End the fight',
    help: 'Clears the map. Everyone keeps their wounds.',
    fields: {},
    typed: (say) => [say('end fight')],
    apply: endFight,
  }),
];

type Terms = Pick<Fight, 'name' | 'columns' | 'rows' | 'at' | 'appropriate' | 'bySides'>;

export function startFight(play: AnnulusPlay, { name, columns, rows, at, appropriate, bySides }: Terms): void {
  const { game } = play;
  if (game.fight) refuse(`${game.fight.name} is still being fought. End it first.`);
  if (!game.inSession) refuse('Sessions: a fight belongs to a session. Start one first.');
  const where = at === null ? '' : ` at ${baseWithId(game, at).name}`;
  game.issued.fights += 1;
  const empty = { round: 0, pieces: [], engagements: [], blocked: [], fought: [], blasts: 0, orderRolls: 0 };
  game.fight = { name, columns, rows, at, appropriate, bySides, automatic: [], scenery: bareScenery(), ...empty };
  play.context.tell(PUBLIC, { topic: 'fight', title: name, blocks: [line(`A fight broke out${where}.`)] });
}

/** Wounds were the units' own all along, so nothing needs carrying back to the base. */
export function endFight(play: AnnulusPlay): void {
  const { game } = play;
  const fight = currentFight(game);
  const { combatants } = battlefieldOf(game);
  const seen = combatants.filter(({ hidden }) => !hidden);
  const { openWounds } = game.pack.settings;
  const blocks = [
    ...(seen.length > 0 ? [survivors(seen, openWounds)] : []),
    line(`The threat ${fight.appropriate ? 'counts' : 'was not marked as appropriate'} for Veterancy.`, 'aside'),
  ];
  play.context.tell(PUBLIC, { topic: 'fight', title: `${fight.name} is over`, blocks });
  if (combatants.length > (openWounds ? seen.length : 0))
    announce(play, REFEREE_ONLY, 'wounds', survivors(combatants, true));
  creditFight(game, fight);
  game.fight = null;
}

function survivors(pieces: Combatant[], inFigures: boolean): Block {
  const rows = pieces.map(({ name, members, pools, fullPools }) => {
    return [name, members, inFigures ? writePools(pools) : capitalise(woundsOf(pools, fullPools))];
  });
  return grid(['Still standing', 'Members', inFigures ? 'Attention/Energy/Flesh' : 'Wounds'], rows);
}

/** Marks the squads that have seen action as tested, if the threat was appropriate, and starts the count again. */
export function creditFight(game: AnnulusState, fight: Fight): void {
  for (const unit of game.units) {
    if (unit.kind === 'squad' && fight.appropriate && fight.fought.includes(unit.id)) unit.tested = true;
  }
  fight.fought = [];
}

function ownLeader({ game, actor }: AnnulusPlay, id: string): Unit {
  const unit = ownUnit(game, actor, id);
  if (unit.kind !== 'officer' || unit.squad === null) return unit;
  return refuse(`Embedded officers: ${unit.name} goes wherever ${unitWithId(game, unit.squad).name} go.`);
}
