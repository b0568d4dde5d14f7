import type { Notice } from './notice.ts';
import type { SeatId, SeatStatus, Viewer } from './people.ts';
import type { Faces } from './profile.ts';
import type { Post } from './sealed-orders.ts';

/** What someone has typed or chosen, by the name of each field. One that was left blank is absent. */
export type Typed = Partial<Record<string, string>>;

export interface ChatField {
  /** One word in lower case. */
  name: string;
  label: string;
  required?: boolean;
  choices?: { value: string; description?: string }[];
}

interface Named {
  /** Words in lower case, with hyphens between them. Games that offer the same thing give it the same name. */
  name: string;
  summary: string;
  fields: ChatField[];
}

/** Something to ask about a campaign. */
export interface Lookup<View> extends Named {
  /** All that a field could hold, after what has been typed in it. */
  suggest?(view: View, viewer: Viewer, typed: string): string[];
  answer(view: View, viewer: Viewer, typed: Typed): Notice[];
}

/** A sum that needs no campaign. */
export interface Aid extends Named {
  answer(typed: Typed): string;
}

/** A player's question that awaits the referee. */
export interface OpenQuestion<Command> {
  seat: SeatId;
  text: string;
  /** With no text, it lets the question pass. */
  answer(text: string | undefined): Command;
}

/** Something that waits for a player's answer. Each answer is an order, written as an order check reads it back. */
export interface Decision {
  text: string;
  answers: { label: string; description?: string; order: string }[];
}

/**
 * What a game offers in place of its screens to people who play in a chat. Like a screen, it works from one viewer's
 * view, and so has no secret to give away.
 */
export interface Chat<View, Command> {
  lookups: Lookup<View>[];
  aids?: Aid[];
  /** How a newcomer takes an open seat. There are five fields at most, and none once the seat is taken. */
  joining: { fields(view: View, viewer: Viewer): ChatField[]; command(typed: Typed, seat: SeatId): Command };
  /** The referee's command that starts the game. Null once it has started. */
  start?(view: View): Command | null;
  /** From the referee's view. */
  questions?(view: View): OpenQuestion<Command>[];
  /** With sealed orders: where a player stands, the post that they have filed under a key, and what they are asked. */
  orders?: {
    status(view: View): SeatStatus | null;
    filedAs(view: View, key: string): Pick<Post, 'text' | 'amendments'> | null;
    decisions(view: View): Decision[];
  };
  /** A picture is plain data. Finding one is quick, and drawing it is not. */
  map?: {
    present(view: View): object;
    /** As a public report left it. */
    reported(notices: Notice[]): object | null;
    /** An SVG file, titled with the campaign's name. */
    draw(picture: object, campaign: string, faces: Faces): Promise<string>;
  };
}
