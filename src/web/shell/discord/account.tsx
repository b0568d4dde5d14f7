import { type ReactNode, useState } from 'react';
import { Button, CopyButton, Row } from '../../kit/index.ts';
import { useWrite } from '../data/action.ts';
import { write } from '../data/api.ts';
import { asked } from '../data/campaign.ts';

/** Connects a Discord account to the viewer's place, by a code that they give the bot. */
export function Account({ isConnected }: { isConnected: boolean }): ReactNode {
  const [code, setCode] = useState<string>();
  const issuing = useWrite(async (campaign) =>
    setCode((await write('POST /api/campaigns/:id/discord/code', asked(campaign))).code),
  );
  const leaving = useWrite((campaign) => {
    setCode(undefined);
    return write('DELETE /api/campaigns/:id/discord/account', asked(campaign));
  });
  if (isConnected) {
    return (
      <Row>
        <span>Your Discord account is connected.</span>
        <Button size="small" onClick={() => leaving.run()}>
          Disconnect
        </Button>
      </Row>
    );
  }
  return (
    <>
      {code && (
        <p>
          In Discord type <code>/link</code>, choose it from the list, and give it the code <code>{code}</code>. It
          works once, within 15 minutes.
        </p>
      )}
      <Row>
        {code && (
          <CopyButton variant="primary" text={code}>
            Copy the code
          </CopyButton>
        )}
        <Button busy={issuing.busy} onClick={() => issuing.run()}>
          {code ? 'Get another' : 'Get a code'}
        </Button>
      </Row>
    </>
  );
}
