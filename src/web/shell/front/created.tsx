import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import type { Answer } from '../../../api/routes.ts';
import { Blocks, Button, Callout, Dialog, Row, Verbatim } from '../../kit/index.ts';
import { campaignPath } from '../data/campaign.ts';
import { rememberLink } from '../data/session.ts';

export type Created = Answer<'POST /api/campaigns'>;

/** Goes to a campaign that has just been made, as its referee. */
export function useEnter(): (created: Created) => void {
  const navigate = useNavigate();
  return ({ id, link }) => {
    rememberLink(id, link.as, link.url);
    navigate(campaignPath(id, link.as));
  };
}

export function CreatedDialog({ created }: { created: Created }): ReactNode {
  const enter = useEnter();
  return (
    <Dialog title="Keep your referee’s link" onClose={() => enter(created)}>
      <p>It opens this campaign on any device, and shows every secret. Muster cannot show it again later.</p>
      <Verbatim text={created.link.url} />
      {created.complaints.length > 0 && (
        <Callout tone="warn" title="Some of the script’s orders did not run">
          <Blocks blocks={[{ type: 'list', items: created.complaints }]} />
        </Callout>
      )}
      <Row justify="end">
        <Button data-autofocus variant="primary" onClick={() => enter(created)}>
          Open the campaign
        </Button>
      </Row>
    </Dialog>
  );
}
