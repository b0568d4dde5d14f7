export { type ArmyFigures, armyFigures } from './figures.ts';
export { type SheetedArmy, sheetNotice } from './printed-sheet.ts';
export { type ArmyFile, MAX_ARMY_FILE_BYTES, readArmies } from './read.ts';
export { type Macro, roll20Macros, roll20Text } from './roll20.ts';
export { armiesToYaml, armyRows } from './write.ts';
