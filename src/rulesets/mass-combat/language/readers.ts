import type { Actor } from '../../../engine/people.ts';
import { refuse } from '../../../engine/refusal.ts';
import { readNumber, splitClauses, splitList } from '../../../language/amounts.ts';
import { Lexicon } from '../../../language/names.ts';
import { joinWords, unquote } from '../../../language/text.ts';
import { splitJoined } from '../army/read-choices.ts';
import { FIGURE_NAMES, SHEET_FIGURES, type SheetFigure } from '../army/terms.ts';
import { battleOf } from '../battle/play.ts';
import { armyWithId, colonyOf, keepsBooks, playerName, runsColony, viewerOf } from '../colony/access.ts';
import { entryNamed, lexiconOf, named, namesOf } from '../content/lookup.ts';
import type { Pack } from '../content/schema.ts';
import { MAX_NAME_LENGTH, MAX_STOCK, spellingOf } from '../content/values.ts';
import { SIDES, type SideIndex } from '../state/battle.ts';
import { readSquare, rectangle, type Square } from '../state/squares.ts';
import type { Army, Colony, War } from '../state/war.ts';
import { visibleWar } from '../view/known.ts';

export interface Speaker {
  /** As the speaker knows it, so that no suggestion can name a hidden army. */
  war: War;
  actor: Actor;
  armies: Lexicon<Army>;
}

export function speakerOf(whole: War, actor: Actor): Speaker {
  const war = visibleWar(whole, viewerOf(actor));
  return { war, actor, armies: armyNames(war) };
}

/** The army whose id a slot has read. */
export function armyOf(id: string, { war, actor }: Speaker): Army {
  return armyWithId(war, actor, id);
}

/** An army that is gone gives up its name to one in being. Namesakes are told apart as "Guard of Ashford". */
function armyNames(war: War): Lexicon<Army> {
  const byFullName = new Map<string, Army>();
  const fullName = (army: Army): string => `${army.design.name} of ${colonyOf(war, army).name}`;
  for (const army of war.armies) {
    if (byFullName.get(fullName(army))?.status !== 'active') byFullName.set(fullName(army), army);
  }
  const armies = [...byFullName.values()];
  const namesakes = new Map<string, number>();
  const spellings = armies.map(({ design }) => spellingOf(design.name));
  for (const spelling of spellings) namesakes.set(spelling, (namesakes.get(spelling) ?? 0) + 1);
  return new Lexicon(
    'army',
    armies.map((army, index) => {
      const names = [army.design.name, fullName(army)];
      return { value: army, names: namesakes.get(spellings[index] ?? '') === 1 ? names : names.reverse() };
    }),
  );
}

/** "5000", "5,000" or "twelve" */
export function readAmount(text: string, least: number = 0): number {
  return readNumber(text, least, MAX_STOCK);
}

export function readName(text: string): string {
  const name = unquote(text);
  return name.length > MAX_NAME_LENGTH ? refuse(`A name has at most ${MAX_NAME_LENGTH} characters.`) : name;
}

export function readPlayer(text: string, { war }: Speaker): string {
  const players = war.players.filter(({ out }) => !out);
  return new Lexicon(
    'player',
    players.map((player) => ({ value: player.id, names: [playerName(player), player.id] })),
  ).read(text);
}

/** The colony named, or else the only one that the speaker runs. */
export function colonyOr(id: string | undefined, { war, actor }: Speaker): Colony {
  const [only, ...others] = war.colonies.filter((each) =>
    id ? each.id === id : keepsBooks(each) && runsColony(actor, each),
  );
  if (!only) refuse(actor.role === 'referee' ? 'Add a colony first.' : 'You run no colony.');
  return others.length === 0 ? only : refuse(`Say which colony: ${joinWords(namesOf([only, ...others]), 'or')}.`);
}

/** "Foot for Ashfrod" is a slip in the colony's name, and must not pass as the name of an army. */
function notMeantFor(name: string, { war }: Speaker): string {
  const [, colony] = /^.+ for (.+)$/i.exec(name) ?? [];
  const near = colony === undefined ? [] : lexiconOf('colony', war.colonies).suggest(colony);
  return near.length > 0
    ? refuse(`There is no colony called "${colony}". Did you mean ${joinWords(near, 'or')}?`)
    : name;
}

function readSide(text: string, { war }: Speaker): SideIndex {
  const { sides } = battleOf(war);
  const names = SIDES.map((side) => ({ value: side, names: [sides[side].name, `side ${side + 1}`] }));
  return new Lexicon('side', names).read(text);
}

/** "C4", "C4, D5" or a rectangle, "C4-E6" */
function readSquares(text: string): Square[] {
  return splitClauses(text.replace(/ and /gi, ',')).flatMap((part) => {
    const [first = '', last = first, ...more] = part.split(/ ?[-–:] ?| to /i);
    return more.length > 0
      ? refuse(`"${part}" is not a rectangle, as in C4-E6.`)
      : rectangle(readSquare(first), readSquare(last));
  });
}

/** A comma before a level, a CR, a hit die, Shots or a mount's ACR parts nothing. */
export const IDLE_COMMA = /, ?(?=(?:(?:level|lvl) \d|cr ?\d|1?d\d+\b|\d+ shots?\b|acr \d))/gi;

/** "Mounts, Magic armor and 2 potions" */
export function splitChoices(text: string, pack: Pack): string[] {
  return splitClauses(text.replace(IDLE_COMMA, ' ')).flatMap((clause) => splitJoined(clause, pack));
}

const FIGURES = Lexicon.by<SheetFigure>('figure', SHEET_FIGURES, (figure) => [FIGURE_NAMES[figure], figure]);

export const READERS = {
  text: (text: string): string => text,
  name: readName,
  recruit: (text: string, speaker: Speaker): string => readName(notMeantFor(text, speaker)),
  number: (text: string): number => readAmount(text),
  signed: (text: string): number => readAmount(text, -MAX_STOCK),
  player: readPlayer,
  colony: (text: string, { war }: Speaker): string => named('colony', war.colonies, text).id,
  army: (text: string, { armies }: Speaker): string => armies.read(text).id,
  armies: (text: string, { armies }: Speaker): string[] =>
    splitClauses(text)
      .flatMap((clause) => (armies.find(clause) ? [clause] : splitList(clause)))
      .map((name) => armies.read(name).id),
  gear: (text: string, { war }: Speaker): string[] => (/^nothing$/i.test(text) ? [] : splitChoices(text, war.pack)),
  figure: (text: string): SheetFigure => FIGURES.read(text),
  side: readSide,
  square: readSquare,
  squares: readSquares,
  tactic: (text: string, { war }: Speaker): string => entryNamed(war.pack, 'tactics', text).name,
  strategy: (text: string, { war }: Speaker): string => entryNamed(war.pack, 'strategies', text).name,
  terrain: (text: string, { war }: Speaker): string => entryNamed(war.pack, 'terrains', text).name,
  condition: (text: string, { war }: Speaker): string => entryNamed(war.pack, 'conditions', text).name,
};
