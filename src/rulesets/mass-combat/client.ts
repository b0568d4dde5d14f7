// All that the web app and the command line may use of this game. A page's bundle takes only the modules that it needs.

export { abilitiesOpenTo } from './army/abilities.ts';
export { type BuildOptions, buildArmies, buildArmy } from './army/build.ts';
export {
  type Ability,
  COMMANDER_KINDS,
  type Commander,
  type Creature,
  type Design,
  FRACTIONAL_CRS,
  type GearItem,
  HIT_DICE,
  MAX_HEADCOUNT,
  MAX_LEVEL,
  TRAININGS,
  type Training,
} from './army/design.ts';
export { describeFault, type Fault, fieldInWords, mayBeAllowed } from './army/faults.ts';
export { refitCost, shotsOf } from './army/kit.ts';
export { libraryDesign, readyArmies } from './army/library.ts';
export { armamentFaults, type Limits, levelCap, troopsCalled } from './army/limits.ts';
export { type Sheet, sheetOf } from './army/sheet.ts';
export { FIGURE_NAMES } from './army/terms.ts';
export { USUAL_HEIGHT, USUAL_SIDES, USUAL_WIDTH } from './battle/deployment.ts';
export { DAYS_PER_MONTH, DAYS_PER_WEEK, describeDate, describeWeek, MAX_DAYS } from './colony/dates.ts';
export { givesQuarters, KIND_NAMES } from './colony/places.ts';
export { sumOf } from './colony/treasury.ts';
export { destinationsAt } from './commands/marching.ts';
export { COMMANDS, type Command } from './commands/table.ts';
export type { Modifiers } from './content/effects.ts';
export { namesOf, openGround } from './content/lookup.ts';
export { standardPack } from './content/pack.ts';
export type { AbilityType, GearType, Pack, TableEntry, TableName, Terrain } from './content/schema.ts';
export { MAX_NAME_LENGTH, MAX_STOCK, sameName } from './content/values.ts';
export { armyFigures } from './files/columns.ts';
export { lineText, type SheetedArmy, sheetLines, sheetNotice } from './files/printed-sheet.ts';
export { type ArmyFile, MAX_ARMY_FILE_BYTES, readArmies } from './files/read.ts';
export { roll20Macros, roll20Text } from './files/roll20.ts';
export { armiesToYaml, armyRows } from './files/write.ts';
export { type Clash, type Contender, clashOnMap, contenderOf } from './odds/clash.ts';
export { type ArmyOdds, armyOdds, armyOddsNotice, describeArmyOdds } from './odds/odds.ts';
export { describeEntry } from './rulebook/entries.ts';
export { isUnderWay, MAX_PIECES, otherSide, SIDES, type SideIndex } from './state/battle.ts';
export type { EncounterField } from './state/encounters.ts';
export type { Place } from './state/places.ts';
export {
  centreOf,
  distance,
  MAX_MAP_SIDE,
  MIN_MAP_SIDE,
  readSquare,
  rectangle,
  type Square,
  squareGrid,
  squareName,
} from './state/squares.ts';
export { DISBANDING_MORALE } from './state/war.ts';
export type {
  ArmyView,
  AttackOption,
  BattleView,
  BooksView,
  ColonyView,
  Options,
  PieceView,
  ServiceView,
  WarView,
} from './view/types.ts';
