export { type Amend, CheckedLines, isFaulty } from './checked-lines.tsx';
export { SomeOf } from './commands/controls.tsx';
export type { FormRequest } from './commands/dialog.tsx';
export { CommandButton, openCommandForm } from './commands/open.tsx';
export { Refused } from './commands/overrule.tsx';
export { useGameCommands } from './commands/table.ts';
export { type Action, type Progress, useAction } from './data/action.ts';
export { type OpenCampaign, useCampaign, useKept, useKeptUnsaved, useView } from './data/campaign.ts';
export { type Commands, type SendOptions, useCommand, useRealDice } from './data/commands.ts';
export { useDraft, useSetDie } from './data/draft.ts';
export { type Checking, useFileOrders, useOrderCheck } from './data/orders.ts';
export {
  useFeed,
  useLedgerAddress,
  useReport,
  useReports,
  useRulebook,
  useTopic,
  useTopicIndex,
  useTopicPages,
} from './data/reading.ts';
export type { CommandExample, ControlProps, GameCommands, GameScreens, Screen, Tool, WebGame } from './game.ts';
export { Log } from './log.tsx';
export { NoticeBody, Notices, ShowEarlier } from './notices.tsx';
export { StatusBadge } from './seat-status.tsx';
export { When } from './when.tsx';
