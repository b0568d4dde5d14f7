import type { Actor, SeatId } from '../../../engine/people.ts';
import { refuse } from '../../../engine/refusal.ts';
import { MAX_AMOUNT, readCounted, readNumber, splitList } from '../../../language/amounts.ts';
import { makeDice, parseDice } from '../../../language/dice.ts';
import { Lexicon } from '../../../language/names.ts';
import { capitalise, unquote } from '../../../language/text.ts';
import { FACILITIES, type Facility, isSameName, POOLS, RATINGS, RESOURCES } from '../content/values.ts';
import { sideOf } from '../fight/battlefield.ts';
import { baseWithId, playerName, unitWithId } from '../lookup.ts';
import { type Hex, hexSchema } from '../scale/hex.ts';
import { openBases, piecesInSight, unitsInSight } from '../secrets.ts';
import type { AnnulusState, Base, Creature, Share, SoldierType, Unit } from '../state.ts';
import { readHits, readMetres, readPools } from './figures.ts';

/** Who is typing, and the names that they may know. A suggestion never draws on anything else. */
export interface Speaker {
  game: AnnulusState;
  actor: Actor;
  bases: Base[];
  units: Lexicon<Unit>;
  types: Lexicon<SoldierType>;
}

export function speakerOf(game: AnnulusState, actor: Actor): Speaker {
  const bases = openBases(game, actor);
  const home = (thing: Unit | SoldierType): string =>
    thing.kind === 'creature' ? originOf(thing) : baseWithId(game, thing.base).name;
  const types = game.types.filter((type) => bases.some(({ id }) => id === type.base));
  return {
    game,
    actor,
    bases,
    units: byBase('squad or creature', unitsInSight(game, actor), ({ name }) => name, home),
    types: byBase('type', types, ({ block }) => block.name, home),
  };
}

function originOf({ fromLibrary }: Creature): string {
  return fromLibrary ? 'the library' : 'no base';
}

/** Two bases may use one name, so "Axemen of Redwall" always works, and is what a message offers when they do. */
function byBase<T>(kind: string, things: T[], nameOf: (thing: T) => string, home: (thing: T) => string): Lexicon<T> {
  const counts = new Map<string, number>();
  for (const thing of things) counts.set(nameOf(thing), (counts.get(nameOf(thing)) ?? 0) + 1);
  const entries = things.map((value) => {
    const [name, base] = [nameOf(value), home(value)];
    const names = [name, `${name} of ${base}`];
    return { value, names: counts.get(name) === 1 ? names : names.toReversed() };
  });
  return new Lexicon(kind, entries);
}

/** The base that was named, or else the only one that could be meant. */
export function baseMeant({ bases }: Speaker, id: string | undefined): Base {
  const [only, ...others] = bases.filter((base) => base.id === (id ?? base.id));
  if (!only) refuse('You have no base yet. The referee adds one.');
  return others.length === 0 ? only : refuse(`Say which base, as in "… at ${only.name}".`);
}

/** A name may itself hold a comma or an "and", so the whole text is tried first. */
function readAll<T>(lexicon: Lexicon<T>, text: string): T[] {
  const whole = lexicon.find(text);
  return whole === undefined ? splitList(text).map((item) => lexicon.read(item)) : [whole];
}

/** Without this, a misspelt "for Ash" or "at Redwall" would quietly become part of the name. */
function readNewName(text: string): string {
  const name = unquote(text);
  const keyword = name === text ? /:|(?:^| )(?:for|at|to) /i.exec(text)?.[0].trim() : undefined;
  return keyword ? refuse(`To use "${keyword}" in a name, put the name in quotation marks.`) : name;
}

function readHex(text: string): Hex {
  const hex = text.toUpperCase();
  return hexSchema.safeParse(hex).success
    ? hex
    : refuse(`"${text}" is not a hex. Give a column and a row, such as C4.`);
}

/** "14 by 10" or "14x10" */
function readMapSize(text: string): { columns: number; rows: number } {
  const [, columns, rows] = /^(\S+) by (\S+)$/i.exec(text) ?? /^(\d+) ?[x×] ?(\d+)$/i.exec(text) ?? [];
  if (!columns || !rows) refuse('Give the size of the map as in "on 14 by 10".');
  return { columns: readNumber(columns), rows: readNumber(rows) };
}

function readFacilities(text: string): Facility[] {
  return /^(?:all|every) facilit(?:y|ies)$/i.test(text)
    ? [...FACILITIES]
    : readAll(Lexicon.of('facility', FACILITIES), text);
}

/** One of the sides that have a piece in the speaker's sight. */
function readSide(text: string, { game, actor }: Speaker): string {
  const sides = piecesInSight(game, actor).map(({ unit }) => sideOf(game, unitWithId(game, unit)));
  return Lexicon.of('side', [...new Set(sides)]).read(text);
}

/** Some units, or a side, which stands for its pieces that are not hidden. */
function readForce(text: string, { game, units }: Speaker): string[] {
  const inSight = (game.fight?.pieces ?? []).filter(({ hidden }) => !hidden).map(({ unit }) => unitWithId(game, unit));
  const side = units.find(text) ? [] : inSight.filter((unit) => isSameName(sideOf(game, unit), text));
  return (side.length > 0 ? side : readAll(units, text)).map(({ id }) => id);
}

function players({ game }: Speaker): Lexicon<SeatId> {
  return new Lexicon(
    'player',
    game.players.map((player) => ({ value: player.seat, names: [playerName(player)] })),
  );
}

const POOL_NAMES = Lexicon.by('pool', POOLS, (pool) => [capitalise(pool)]);

export const READERS = {
  text: unquote,
  name: readNewName,
  list: (text: string) => splitList(unquote(text)),
  shares: readShares,
  number: (text: string) => readNumber(text),
  signed: (text: string) => readNumber(text, -MAX_AMOUNT),
  metres: readMetres,
  dice: (text: string) => makeDice(parseDice(text)),
  hits: readHits,
  pools: readPools,
  pool: (text: string) => POOL_NAMES.read(text),
  size: readMapSize,
  hex: readHex,
  hexes: (text: string) => splitList(text).flatMap((item) => item.split(' ').map(readHex)),
  rating: (text: string) => Lexicon.of('rating', RATINGS).read(text),
  resource: (text: string) => Lexicon.of('resource', RESOURCES).read(text),
  facilities: readFacilities,
  player: (text: string, speaker: Speaker) => players(speaker).read(text),
  owners: (text: string, speaker: Speaker) => (/^(?:the )?referee$/i.test(text) ? [] : readAll(players(speaker), text)),
  base: (text: string, { bases }: Speaker) =>
    new Lexicon(
      'base',
      bases.map((base) => ({ value: base.id, names: [base.name] })),
    ).read(text),
  type: (text: string, { types }: Speaker) => types.read(text),
  side: readSide,
  force: readForce,
  unit: (text: string, { units }: Speaker) => units.read(text).id,
  units: (text: string, { units }: Speaker) => readAll(units, text).map(({ id }) => id),
};

/** "2 Axemen, 1 Amazons" */
function readShares(text: string, { units }: Speaker): Share[] {
  return splitList(text).map((item) => {
    const { count, name } = readCounted(item);
    return { unit: units.read(name).id, members: count ?? 1 };
  });
}
