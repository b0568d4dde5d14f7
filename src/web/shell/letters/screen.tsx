import { ArrowLeft, Mail, PenLine } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useParams } from 'react-router';
import type { Conversation } from '../../../campaign/letters/types.ts';
import { excerpt } from '../../../language/text.ts';
import { Badge, Card, Empty, LinkButton, Loaded, Page } from '../../kit/index.ts';
import { useCampaign } from '../data/campaign.ts';
import { useAnswer } from '../data/reading.ts';
import { When } from '../when.tsx';
import { Composer } from './composer.tsx';
import { ConversationPage } from './conversation.tsx';
import { Emblems, othersIn, titleOf } from './parties.tsx';
import './letters.css';

/** The list of conversations; at /new, a new letter; and at any other address, that conversation. */
export default function LettersScreen(): ReactNode {
  const { base } = useCampaign();
  const page = useParams()['*'];
  const mailbox = useAnswer('GET /api/campaigns/:id/mailbox');
  const back = (
    <LinkButton variant="quiet" icon={ArrowLeft} to={`${base}/letters`}>
      All letters
    </LinkButton>
  );
  if (page === 'new') {
    return (
      <Page title="A new letter" width="narrow" actions={back}>
        <Loaded query={mailbox}>
          {(data) => (
            <Card>
              <Composer mailbox={data} />
            </Card>
          )}
        </Loaded>
      </Page>
    );
  }
  if (page) return <ConversationPage key={page} id={page} mailbox={mailbox.data} back={back} />;
  return <Conversations query={mailbox} />;
}

function Conversations({
  query,
}: {
  query: ReturnType<typeof useAnswer<'GET /api/campaigns/:id/mailbox'>>;
}): ReactNode {
  const { base, viewer } = useCampaign();
  const lead =
    viewer.role === 'referee'
      ? 'You can read every letter, and the players are told so.'
      : 'Letters arrive at once. The referee can read them all.';
  const write = (
    <LinkButton variant="primary" icon={PenLine} to={`${base}/letters/new`}>
      Write a letter
    </LinkButton>
  );
  return (
    <Page title="Letters" width="narrow" lead={lead} actions={write}>
      <Loaded query={query}>
        {({ conversations }) =>
          conversations.length === 0 ? (
            <Empty icon={Mail} title="No letters yet">
              Write to one player, a group, the referee or everyone.
            </Empty>
          ) : (
            <ul className="conversations" aria-label="Conversations">
              {conversations.map((each) => (
                <ConversationRow key={each.latest.conversation} {...each} />
              ))}
            </ul>
          )
        }
      </Loaded>
    </Page>
  );
}

function ConversationRow({ latest, unread }: Conversation): ReactNode {
  const { base, who } = useCampaign();
  const others = othersIn(latest, who);
  const [isOwn, isGroup] = [latest.from.id === who, others === 'everyone' || others.length > 1];
  return (
    <li>
      <Link to={`${base}/letters/${latest.conversation}`} data-unread={unread > 0 || undefined}>
        <Emblems parties={others} />
        <span className="conversation-name">{titleOf(others)}</span>
        <span className="small muted">
          <When at={latest.at} />
        </span>
        <span className="conversation-latest">
          {(isOwn || isGroup) && `${isOwn ? 'You' : titleOf([latest.from])}: `}
          {excerpt(latest.text)}
        </span>
        {unread > 0 && <Badge tone="accent">{unread} unread</Badge>}
      </Link>
    </li>
  );
}
