// All that the web app and the command line may use of this game. A page's bundle takes only the modules that it needs.

export {
  describeBurst,
  describeReach,
  describeSpaces,
  describeSquad,
  readRadius,
  readSize,
  readSquadPools,
  spacesFor,
} from './aids.ts';
export {
  flawsIn,
  levelsChanged,
  objectionsTo,
  objectToArchetype,
  TYPE_NOUNS,
  usualArchetype,
} from './base/block-rules.ts';
export { type Limits, ledgerFor, limitsOf, openPage, PLACES, PROVIDERS, TYPE_PLACES } from './base/books.ts';
export { libraryDesign, readyCreatures } from './base/library.ts';
export { weightOn, workingSize } from './base/loads.ts';
export { lossesOf } from './base/roster.ts';
export { COMMANDS, type Command } from './commands/table.ts';
export type { Reading, Rounding } from './content/pack.ts';
export {
  type Area,
  type Attack,
  blankBlock,
  blankLeadership,
  blankStep,
  bulkOf,
  type Design,
  type Feat,
  HUMAN_SIZE,
  type Leadership,
  MAX_SIZE,
  MAX_WORKING_SIZE,
  SHAPES,
  type StatBlock,
  type Step,
} from './content/stat-block.ts';
export {
  COMMANDER,
  FACILITIES,
  MAX_LEVEL,
  MAX_MAP_SIDE,
  MAX_METRES,
  MAX_NAME_LENGTH,
  POOLS,
  type Pools,
  RATINGS,
  RESOURCES,
  type Resource,
} from './content/values.ts';
export { covers, depthBetween, engagedWith, gapBetween, isToAct } from './fight/battlefield.ts';
export { costOfSpace, DASH_SPACES, destinations, objectToEngaging, SPACE_COSTS } from './fight/movement.ts';
export { objectToAim, objectToTarget, type Strike, type StrikeRange, strikeRanges } from './fight/strikes.ts';
export {
  burstAt,
  caughtBy,
  objectToPicks,
  pickable,
  singleTarget,
  type Template,
  templateOf,
  usualPicks,
} from './fight/templates.ts';
export { objectToActing } from './fight/turns.ts';
export {
  damageSquad,
  freshSquad,
  lessArmour,
  membersOf,
  PER_MEMBER,
  restoreMembers,
  SQUAD_MEMBERS,
  soldiersOf,
  sumOf,
  writePools,
} from './health.ts';
export { HITS_HINT, readHits, readMetres } from './language/figures.ts';
export { designOf, formOf, headcount } from './lookup.ts';
export {
  allHexes,
  centreOf,
  disc,
  distance,
  HEX_CORNERS,
  type Hex,
  hexAt,
  hexGrid,
  type MapSize,
} from './scale/hex.ts';
export { type Burst, DEPTH_NAMES, scaleBurst, scaleReach, writeBurst, writeReach, writeRung } from './scale/ladder.ts';
export { describeSpace, MAX_SQUAD_SIZE, WHOLE_HEX } from './scale/space.ts';
export type { EncounterField, Officer, Share, Soldier, SoldierKind, Squad, Unit } from './state.ts';
export {
  type AnnulusView,
  type BaseView,
  type FightView,
  kindAt,
  type PieceView,
  type PlayerView,
  type TypeView,
  type UnitView,
  unitsOf,
} from './view.ts';
