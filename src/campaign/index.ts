export type * from './answers.ts';
export type { ImportOptions } from './archive/import.ts';
export type { FileContent } from './archive/members.ts';
export type { Campaign } from './campaign.ts';
export { Campaigns } from './campaigns.ts';
export type { Deadlines } from './deadlines/deadlines.ts';
export type {
  Absence,
  ClockState,
  Deadline,
  Extension,
  ScheduleChanges,
  ScheduleSettings,
  Timetable,
} from './deadlines/types.ts';
export type { Delivery, Destination, Destinations } from './delivery/destinations.ts';
export type { Message } from './delivery/kind.ts';
export type { KindName, MessageOf, Recipient } from './delivery/kinds.ts';
export type { Dispatch, Sender, Senders, SendResult } from './delivery/sender.ts';
export type { Trouble } from './delivery/troubles.ts';
export { type Bot, type BotCredentials, type BotRecord, LEASE_MS } from './discord/bot.ts';
export { accountOf, type BotMessage, type Shortcut } from './discord/bot-posts.ts';
export { deadlineLine } from './discord/posts.ts';
export type { DiscordTable } from './discord/table.ts';
export type { Webhooks } from './discord/webhooks.ts';
export type { CampaignEvent } from './events.ts';
export type { ImageFile, Images, ImageUpload, UploadedImage } from './images/images.ts';
export type { Invitation } from './joining/invitation.ts';
export type { SeatRequests } from './joining/seat-requests.ts';
export type { Approval, Asking, NamedSeat, SeatRequest } from './joining/types.ts';
export type { Letters } from './letters/letters.ts';
export type { Conversation, Letter, Mailbox, NewLetter } from './letters/types.ts';
export type { Notebook } from './notebook/notebook.ts';
export type { NewNote, Note } from './notebook/types.ts';
export type { PushSettings } from './push/subscriptions.ts';
export { FieldRefused, Forbidden, LineRefused, NotFound, Stale, Unavailable } from './refusals.ts';
export type * from './requests.ts';
