import { Download, Smartphone } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, Card, Row } from '../../kit/index.ts';
import { useStore } from '../../kit/store.ts';
import { installOffer } from './install-offer.ts';

/** How to put Muster on the home screen, unless it was opened from there. */
export function InstallCard(): ReactNode {
  const offer = useStore(installOffer);
  if (!isSecureContext || matchMedia('(display-mode: standalone)').matches) return null;

  async function install(): Promise<void> {
    // An offer can be taken up only once.
    installOffer.set(null);
    await offer?.prompt();
  }

  return (
    <Card title="Add Muster to your home screen" icon={Smartphone} lead="It opens like an app, at your campaigns.">
      {offer ? (
        <Row>
          <Button icon={Download} onClick={install}>
            Install
          </Button>
        </Row>
      ) : (
        <>
          <p>
            <strong>iPhone or iPad:</strong> tap Share, then Add to Home Screen.
          </p>
          <p>
            <strong>Android or a computer:</strong> open the browser’s menu, and choose Install or Add to Home screen.
          </p>
        </>
      )}
      <p className="small muted">
        If the app does not know you, paste your link under “Join by link” on its front page.
      </p>
    </Card>
  );
}
