import { Paperclip, Send } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useNavigate } from 'react-router';
import type { Letter, Mailbox } from '../../../campaign/letters/types.ts';
import { MAX_LETTER_LENGTH, type Recipients, TO_REFEREE } from '../../../engine/letters.ts';
import { Button, Checkbox, FieldError, Fieldset, Form, Row, SubmitRow, TextArea, TextField } from '../../kit/index.ts';
import { useWrite } from '../data/action.ts';
import { write } from '../data/api.ts';
import { asked, useCampaign, useKeptUnsaved } from '../data/campaign.ts';
import { Emblem, namesOf, titleOf } from './parties.tsx';

interface Unsent {
  to: Recipients;
  text: string;
  /** Until it is chosen, a reply follows the letter that it answers. */
  inCharacter?: boolean;
  offer: string;
}

const BLANK: Unsent = { to: [], text: '', offer: '' };

/** The count appears when the limit is this near. */
const NEARLY_FULL = 0.9;

interface ComposerProps {
  mailbox: Mailbox;
  reply?: { conversation: string; to: Letter['to']; inCharacter: boolean };
}

/** What is typed stays in this browser until it has been sent. */
export function Composer({ mailbox, reply }: ComposerProps): ReactNode {
  const { base, viewer } = useCampaign();
  const navigate = useNavigate();
  const { value: unsent, set } = useKeptUnsaved(`letter ${reply?.conversation ?? 'new'}`, BLANK);
  const [isAttaching, setAttaching] = useState(false);
  const { text } = unsent;
  const to = reply ? idsOf(reply.to) : unsent.to;
  const inCharacter = unsent.inCharacter ?? reply?.inCharacter ?? viewer.role === 'player';
  const takesOffer = mailbox.takesOffers && to !== 'everyone' && to.length === 1 && to[0] !== TO_REFEREE;
  // An offer that has been typed stays in sight, so that a change of address cannot drop it in silence.
  const hasOffer = unsent.offer !== '' || (takesOffer && isAttaching);

  const sending = useWrite(
    async (campaign) => {
      const offered = unsent.offer.trim() !== '' && { offer: unsent.offer, step: campaign.stepToken };
      const body = { to, text, inCharacter, ...offered };
      const { conversation } = await write('POST /api/campaigns/:id/letters', { ...asked(campaign), body });
      // Whatever was typed while it was on its way is the start of the next.
      set((now) => (now.text === text ? BLANK : { ...now, offer: '' }));
      setAttaching(false);
      if (conversation !== reply?.conversation) navigate(`${base}/letters/${conversation}`, { replace: !reply });
    },
    { inline: true },
  );
  const faults = sending.fieldErrors;
  const hasPlace = faults.text || faults.offer || (faults.to && !reply);
  function change(changes: Partial<Unsent>): void {
    set((now) => ({ ...now, ...changes }));
    sending.clearError();
  }

  const count =
    text.length > MAX_LETTER_LENGTH * NEARLY_FULL ? ` ${text.length} of ${MAX_LETTER_LENGTH} characters.` : '';
  return (
    <Form onSubmit={() => sending.busy || sending.run()}>
      {!reply && (
        <Addressees people={mailbox.addressees} value={to} onChange={(to) => change({ to })} error={faults.to} />
      )}
      <TextArea
        label={reply ? `Write to ${namesOf(reply.to)}` : 'Your letter'}
        rows={reply ? 3 : 7}
        value={text}
        onChange={(text) => change({ text })}
        error={faults.text}
        hint={`${viewer.role === 'player' ? 'The referee can read it. ' : ''}It cannot be taken back.${count}`}
      />
      {hasOffer && (
        <TextField
          label="Offer or treaty"
          value={unsent.offer}
          autoFocus={isAttaching}
          onChange={(offer) => change({ offer })}
          error={faults.offer}
          hint="Such as “3 Scrap for 2 Fuel”, or “in secret: peace for 5 turns”. It is filed among your orders."
        />
      )}
      <Checkbox label="Out of character" checked={!inCharacter} onChange={(ooc) => change({ inCharacter: !ooc })} />
      {!hasPlace && <FieldError error={sending.error} />}
      <SubmitRow action="Send" icon={Send} justify="end" busy={sending.busy}>
        {takesOffer && !hasOffer && (
          <Button icon={Paperclip} onClick={() => setAttaching(true)}>
            Attach an offer
          </Button>
        )}
      </SubmitRow>
    </Form>
  );
}

function idsOf(to: Letter['to']): Recipients {
  return to === 'everyone' ? to : to.map(({ id }) => id);
}

interface AddresseesProps {
  people: Mailbox['addressees'];
  value: Recipients;
  onChange(to: Recipients): void;
  error: string | undefined;
}

function Addressees({ people, value, onChange, error }: AddresseesProps): ReactNode {
  const chosen = value === 'everyone' ? [] : value;
  return (
    <Fieldset label="To" error={error}>
      <Row gap={1}>
        {people.map((person) => (
          <Button
            key={person.id}
            size="small"
            aria-pressed={chosen.includes(person.id)}
            onClick={() =>
              onChange(chosen.includes(person.id) ? chosen.filter((id) => id !== person.id) : [...chosen, person.id])
            }
          >
            <Emblem id={person.id} />
            {titleOf([person])}
          </Button>
        ))}
        <Button
          size="small"
          aria-pressed={value === 'everyone'}
          onClick={() => onChange(value === 'everyone' ? [] : 'everyone')}
        >
          Everyone
        </Button>
      </Row>
    </Fieldset>
  );
}
